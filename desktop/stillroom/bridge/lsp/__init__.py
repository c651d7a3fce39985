"""The language server: Guard in an editor."""
