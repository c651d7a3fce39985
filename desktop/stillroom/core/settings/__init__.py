"""Which settings there are, and how their two files are read and edited."""
