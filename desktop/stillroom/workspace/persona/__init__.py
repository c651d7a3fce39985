"""The persona: its sources, synthesis, cards and versions."""
