"""The user's own files: imports, exports and house rules."""
