"""The purse, and what is owed."""
