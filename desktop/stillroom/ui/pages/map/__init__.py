"""The Map page and its drawing."""
