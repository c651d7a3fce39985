"""Tries the doors as an IDE would, and says what to mend."""
