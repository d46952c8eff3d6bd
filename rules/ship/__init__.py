"""A ship: how it is built, how it is kept up, and the state that it is in."""
