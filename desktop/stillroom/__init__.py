"""Stillroom: finds conventions, delivers them to coding agents, and guards them."""
