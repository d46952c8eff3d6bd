"""What goes wrong by itself: breakdowns and hidden faults."""
