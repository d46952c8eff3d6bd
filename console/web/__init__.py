"""Crew stations: the engine room in each player's browser."""
