"""One reading of the code: files become language-neutral facts."""
