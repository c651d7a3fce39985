"""The Persona page, and the body of its card."""
