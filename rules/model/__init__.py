"""What a campaign remembers, and the tables that it is played by."""
