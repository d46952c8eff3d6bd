"""How a check is rolled, and how a person is written down."""
