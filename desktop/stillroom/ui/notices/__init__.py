"""The strips above the pages, each on show for as long as what it says holds."""
