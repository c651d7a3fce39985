"""The guide that leads a newcomer through the real pages."""
