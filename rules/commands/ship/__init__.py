"""Commands that change a ship, or where it is."""
