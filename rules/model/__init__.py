"""What a campaign remembers, and in `tables/` what it is played by."""
