"""One module for each family of conventions. `propose` yields the checks that might hold."""
