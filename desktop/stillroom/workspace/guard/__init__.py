"""Guard as the doors run it, and the ways to fix or excuse a finding."""
