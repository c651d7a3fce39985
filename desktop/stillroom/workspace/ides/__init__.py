"""Connecting IDEs, rendering their rule files, and what they have asked."""
