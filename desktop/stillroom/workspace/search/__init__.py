"""One search over Recipes, skills and memories, and its index."""
