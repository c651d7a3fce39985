"""The Knowledge page and its editors."""
