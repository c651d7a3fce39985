"""Skills, in the Agent Skills format, in `.stillroom/skills/`."""
