"""The persona: how this developer wants an agent to work, and why we believe so."""
