"""The Inbox page and its cards."""
