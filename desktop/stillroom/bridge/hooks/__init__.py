"""The door for agents' hooks: `stillroom hook CLIENT`."""
