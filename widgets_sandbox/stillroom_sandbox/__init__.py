"""Runs code that nobody trusts: a widget in a view, or a tool unseen."""
