"""Keeps Recipes true: their states, the routing of proposals, drift and health."""
