"""Keeping Recipes true: drift, health, and the review that files cards for both."""
