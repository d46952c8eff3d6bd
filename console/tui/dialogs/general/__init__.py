"""Dialogs that serve any subject."""
