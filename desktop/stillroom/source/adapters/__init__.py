"""One small adapter for each language, which turns captured nodes into facts."""
