"""Reading past chats with coding agents, for what the person taught them."""
