"""Where Stillroom keeps things: in a work tree, and in its own home."""

import os
from pathlib import Path

OUR_FOLDER = ".stillroom"
RECIPES_FOLDER = f"{OUR_FOLDER}/recipes"
SKILLS_FOLDER = f"{OUR_FOLDER}/skills"
BASELINE_FOLDER = f"{OUR_FOLDER}/baseline"
WIKI_FOLDER = f"{OUR_FOLDER}/wiki"
SETTINGS_FILE = f"{OUR_FOLDER}/settings.toml"
HOME_VARIABLE = "STILLROOM_HOME"


def stillroom_home() -> Path:
    """The folder of all per-user data."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("stillroom", appauthor=False)


def home_variables() -> dict[str, str]:
    """What a program needs to find this home and its socket without the shell's variables."""
    is_moved = os.environ.get(HOME_VARIABLE) or os.environ.get("XDG_DATA_HOME")
    return {HOME_VARIABLE: str(stillroom_home())} if is_moved else {}


def resource_at(path: str) -> str | None:
    """What kind of file of ours a project-relative path holds, if any."""
    if path.startswith(f"{RECIPES_FOLDER}/") and path.lower().endswith(".md"):
        return "recipe"
    if path.startswith(f"{SKILLS_FOLDER}/"):
        return "skill"
    if path.startswith(f"{BASELINE_FOLDER}/") and path.endswith(".jsonl"):
        return "baseline"
    if path.startswith(f"{WIKI_FOLDER}/") and path.endswith(".md"):
        return "wiki"
    if path == SETTINGS_FILE:
        return "settings"
    return None
