"""Jobs, the people and parts that they take, and the yard."""
