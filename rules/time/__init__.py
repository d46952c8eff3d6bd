"""The clock, and all that holds it up."""
