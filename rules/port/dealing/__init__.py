"""Coming to a price for a ship, and buying and selling it."""
