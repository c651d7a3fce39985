"""The Guard page."""
