"""Keeping personal data safe: backups, restoring, and moving it to another machine."""
