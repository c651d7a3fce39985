"""The person's settings, which hold for all projects: `settings.toml` in Stillroom's home."""

from pathlib import Path

from stillroom.core.settings_file import USER_FILE


def settings_file() -> Path:
    return USER_FILE.path
