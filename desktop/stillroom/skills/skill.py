"""What a skill holds, and where it lives."""

import re
from dataclasses import dataclass
from typing import ClassVar

from stillroom.core.errors import FormatError
from stillroom.core.layout import SKILLS_FOLDER

SKILL_FILE = "SKILL.md"
ID_PREFIX = "skill:"
MAX_NAME_LENGTH = 64

_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    body: str

    # So that a skill can be listed beside Recipes.
    kind: ClassVar[str] = "skill"
    is_active: ClassVar[bool] = True

    @property
    def id(self) -> str:
        """Distinct from a Recipe's of the same name."""
        return ID_PREFIX + self.name

    @property
    def title(self) -> str:
        return self.name

    @property
    def path(self) -> str:
        return f"{SKILLS_FOLDER}/{self.name}/{SKILL_FILE}"


def require_valid_name(name: str, line: int = 1) -> None:
    if len(name) > MAX_NAME_LENGTH or not _NAME.fullmatch(name):
        raise FormatError(
            f"`{name}` cannot name a skill." if name else "A skill needs a `name`.",
            f"Use up to {MAX_NAME_LENGTH} lower-case letters and digits, with single hyphens.",
            line=line,
        )
