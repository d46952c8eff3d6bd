"""What an import would bring in, in words and as data."""
