"""What an import yields."""

from collections.abc import Mapping
from dataclasses import dataclass

from stillroom.core.proposals import Evidence
from stillroom.recipes.recipe import Recipe


@dataclass(frozen=True)
class Unread:
    """A file that gave nothing, and why."""

    path: str
    line: int
    message: str


@dataclass(frozen=True)
class RecipeDraft:
    # One for each place that holds this text, so a decision outlives any one of them.
    keys: tuple[str, ...]
    recipe: Recipe
    reason: str
    evidence: tuple[Evidence, ...]
    score: float
    is_personal: bool


@dataclass(frozen=True)
class SkillDraft:
    keys: tuple[str, ...]
    name: str
    # By path within the skill's folder. `SKILL.md` comes first.
    files: Mapping[str, bytes]
    reason: str
    evidence: tuple[Evidence, ...]
    score: float
    is_personal: bool


@dataclass(frozen=True)
class Imported:
    # The rule files and skills that were read.
    files: tuple[str, ...] = ()
    recipes: tuple[RecipeDraft, ...] = ()
    skills: tuple[SkillDraft, ...] = ()
    unread: tuple[Unread, ...] = ()


def personal_note(path: str) -> str:
    return (
        f"{path} is personal: it is not meant for git. "
        "Accepting copies this into .stillroom/, which you commit."
    )
