"""The window's own keys, which the sidebar, the palette and the guide show."""

OPEN_KEYS = "Ctrl+O"
PALETTE_KEYS = "Ctrl+K"
QUIT_KEYS = "Ctrl+Q"
