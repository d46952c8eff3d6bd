"""Campaigns, and their books."""
