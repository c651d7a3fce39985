"""One project's services, and the use cases that every door shares."""
