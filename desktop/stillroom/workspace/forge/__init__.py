"""Widgets and tools: offering, installing and running them."""
