"""Paths, storage, and the one write path: Change, Gateway, journal and proposals."""
