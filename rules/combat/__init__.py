"""Hits on a ship, by the tables of its own game. The fight itself stays on the table."""
