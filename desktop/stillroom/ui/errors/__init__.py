"""Errors that nobody expected: logged, shown, and survived."""
