"""Taking back what Stillroom has put outside its home."""
