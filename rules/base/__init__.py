"""What knows nothing of ships: refusals, limits, text, sums and dice."""
