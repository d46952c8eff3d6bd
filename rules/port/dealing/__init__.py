"""Coming to a price for a ship."""
