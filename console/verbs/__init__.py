"""The commands that are typed, wherever they are typed."""
