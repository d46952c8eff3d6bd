"""A campaign's folder, and the files in it."""
