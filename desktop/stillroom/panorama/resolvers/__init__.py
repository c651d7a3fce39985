"""For each ecosystem, the way from an import to what it names."""
