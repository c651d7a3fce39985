"""What people already wrote for their agents, as drafts of Recipes and skills."""
