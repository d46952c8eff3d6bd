"""Lines of text: drawing, colouring and typing them. Nothing here knows the campaign."""
