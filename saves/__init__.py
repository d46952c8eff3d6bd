"""All that is read from or written to the user's files."""
