"""What the GM may do that the rules would not."""
