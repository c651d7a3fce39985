"""How the files and packages of a project depend on one another."""
