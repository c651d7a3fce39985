"""Editing a Recipe or skill, from the Inbox or from Knowledge."""
