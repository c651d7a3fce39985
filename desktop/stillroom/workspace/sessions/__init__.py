"""An IDE agent's session: what it is told before, during and after a task."""
