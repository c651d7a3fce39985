"""Skills, in the Agent Skills format, in `.stillroom/skills/` or the person's global folder."""
