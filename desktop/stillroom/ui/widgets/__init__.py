"""The parts that pages are made of. They know nothing of a workspace."""
