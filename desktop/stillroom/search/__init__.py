"""Ranking text, blind to what the text is."""
