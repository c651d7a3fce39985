"""What the packages below the window say in English, and how it is retold in another language."""
