"""Which definition each call leads to, where the code makes that certain."""
