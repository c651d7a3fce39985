"""Recipes: accepted knowledge, as Markdown files in `.stillroom/recipes/`."""
