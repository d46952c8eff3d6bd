"""The tables that a campaign is played by: their shapes, and how they are read and laid over one another."""
