"""What the developer and their agents have said, and what has happened."""
