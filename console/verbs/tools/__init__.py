"""Verbs that are not moves in the game: they show something, or deal with files."""
