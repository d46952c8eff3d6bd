"""The fleet, the yard, the lot and the GM's word."""
