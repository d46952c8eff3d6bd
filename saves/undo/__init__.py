"""The chain of steps, and going back along it."""
