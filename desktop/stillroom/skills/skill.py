"""What a skill holds, and where it lives."""

import re
from dataclasses import dataclass
from typing import ClassVar

from stillroom.core.errors import FormatError
from stillroom.core.layout import GLOBAL_SKILLS_FOLDER, SKILLS_FOLDER

SKILL_FILE = "SKILL.md"
ID_PREFIX = "skill:"
# Ends the id of a global skill where the project has one of the same name.
GLOBAL_SUFFIX = "@global"
MAX_NAME_LENGTH = 64

_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    body: str
    is_global: bool = False
    # A global skill that no agent is given here, because the project has its own of that name.
    is_shadowed: bool = False

    # So that a skill can be listed beside Recipes.
    kind: ClassVar[str] = "skill"
    is_active: ClassVar[bool] = True

    @property
    def id(self) -> str:
        """Distinct from a Recipe's of the same name."""
        return ID_PREFIX + self.name + (GLOBAL_SUFFIX if self.is_shadowed else "")

    @property
    def title(self) -> str:
        return self.name

    @property
    def folder(self) -> str:
        return folder_for(self.name, is_global=self.is_global)

    @property
    def path(self) -> str:
        return f"{self.folder}/{SKILL_FILE}"


def folder_for(name: str, *, is_global: bool) -> str:
    return f"{GLOBAL_SKILLS_FOLDER if is_global else SKILLS_FOLDER}/{name}"


def places_of(name_or_id: str) -> tuple[str, list[str]]:
    """A skill's name, and the folders that may hold it, the winning one first."""
    name = name_or_id.removeprefix(ID_PREFIX).removesuffix(GLOBAL_SUFFIX)
    places = (True,) if name_or_id.endswith(GLOBAL_SUFFIX) else (False, True)
    return name, [folder_for(name, is_global=is_global) for is_global in places]


def split_path(path: str) -> tuple[str, str]:
    """The name of the skill that holds a file, and the file's path within it. Empty if none."""
    for top in (SKILLS_FOLDER, GLOBAL_SKILLS_FOLDER):
        if path.startswith(f"{top}/"):
            name, _, within = path.removeprefix(f"{top}/").partition("/")
            return name, within
    return "", ""


def require_valid_name(name: str, line: int = 1) -> None:
    if len(name) > MAX_NAME_LENGTH or not _NAME.fullmatch(name):
        raise FormatError(
            f"`{name}` cannot name a skill." if name else "A skill needs a `name`.",
            f"Use up to {MAX_NAME_LENGTH} lower-case letters and digits, with single hyphens.",
            line=line,
        )
