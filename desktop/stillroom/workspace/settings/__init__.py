"""The settings as every door shows and changes them."""
