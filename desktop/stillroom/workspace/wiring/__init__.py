"""How a project's services are put together, in layers that `Workspace` tops."""
