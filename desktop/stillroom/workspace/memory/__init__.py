"""Memory: keeping, browsing, editing, moving and purging it."""
