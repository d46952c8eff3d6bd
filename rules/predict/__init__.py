"""Looking ahead, on a copy of the campaign."""
