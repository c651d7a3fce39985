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
# In Stillroom's home: the folder of the state that belongs to no project.
WITHOUT_PROJECT = "no_project"

# Starts the path of a file in Stillroom's home, in a Change.
IN_HOME = f"${HOME_VARIABLE}/"
PERSONAL_SETTINGS = f"{IN_HOME}settings.toml"
PERSONA_FOLDER = f"{IN_HOME}persona"
PREFERENCES_FILE = f"{PERSONA_FOLDER}/preferences.jsonl"
GLOBAL_SKILLS_FOLDER = f"{IN_HOME}skills"
# All that a Change may edit there, and each one's resource. A folder's path ends in `/`.
_HOME_RESOURCES = {
    PERSONAL_SETTINGS: "personal_settings",
    PREFERENCES_FILE: "persona",
    f"{GLOBAL_SKILLS_FOLDER}/": "skill",
}


def stillroom_home() -> Path:
    """The folder of all per-user data."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("stillroom", appauthor=False)


def is_in_home(path: str) -> bool:
    return path.startswith(IN_HOME)


def home_file(path: str) -> Path:
    """The file at a path that starts with `IN_HOME`."""
    return stillroom_home() / path.removeprefix(IN_HOME)


def home_variables() -> dict[str, str]:
    """What a program needs to find this home and its socket without the shell's variables."""
    is_moved = os.environ.get(HOME_VARIABLE) or os.environ.get("XDG_DATA_HOME")
    return {HOME_VARIABLE: str(stillroom_home())} if is_moved else {}


def resource_at(path: str) -> str | None:
    """What kind of file of ours a Change's path holds, if any."""
    for listed, resource in _HOME_RESOURCES.items():
        if path.startswith(listed) if listed.endswith("/") else path == listed:
            return resource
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
