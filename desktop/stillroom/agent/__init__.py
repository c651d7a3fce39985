"""The built-in agent, and the providers whose models it runs on."""
