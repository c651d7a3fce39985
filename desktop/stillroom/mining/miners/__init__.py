"""One module for each family of conventions."""
