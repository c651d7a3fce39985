"""Skills: writing them, their versions, and how they learn from corrections."""
