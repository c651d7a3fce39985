"""The inbox: how a card is filed, and how it is decided."""
