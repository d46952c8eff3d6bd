"""Jobs and their rolls, in words."""
