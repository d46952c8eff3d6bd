"""Dialogs, by subject."""
