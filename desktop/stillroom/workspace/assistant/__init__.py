"""The built-in agent's jobs, and the providers that they use."""
