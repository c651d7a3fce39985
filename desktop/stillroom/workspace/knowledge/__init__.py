"""Reading Recipes and skills from their files, and editing them."""
