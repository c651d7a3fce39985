"""Conventions of the project as a whole: its layers, its history and its commands."""
