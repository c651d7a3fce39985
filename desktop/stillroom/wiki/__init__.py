"""The wiki: Markdown about a project, for people."""
