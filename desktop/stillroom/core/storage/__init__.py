"""SQLite files: the stores that last, the caches that do not, and backups."""
