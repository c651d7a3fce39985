"""Runs the person's widgets, inside frames that they cannot draw on."""
