"""Passing time, and looking ahead."""
