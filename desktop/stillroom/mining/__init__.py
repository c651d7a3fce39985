"""Finds conventions: checks that the code already passes."""
