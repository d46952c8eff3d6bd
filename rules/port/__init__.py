"""Getting to a port, and the ships for sale there."""
