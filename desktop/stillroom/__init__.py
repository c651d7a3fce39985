"""Stillroom: finds conventions, delivers them to coding agents, and guards them."""

__version__ = "0.1.0"
