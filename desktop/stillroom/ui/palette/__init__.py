"""The command palette: actions, Recipes and memories, behind one key."""
