"""Holds code to the checks of the accepted Recipes."""
