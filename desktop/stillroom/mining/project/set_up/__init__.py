"""What manifests, task runners and CI say about working on the project. None of them is run."""
