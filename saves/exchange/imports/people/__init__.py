"""People in text and in spreadsheets."""
