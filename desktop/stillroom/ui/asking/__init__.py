"""The built-in agent in the window: the Ask panel, the deep scan, and their threads."""
