"""Ships in text, and what every reader of ships shares."""
