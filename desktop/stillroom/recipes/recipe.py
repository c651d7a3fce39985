"""What a Recipe holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

KINDS = ("rule", "pattern", "fact")
STATES = ("active", "deprecated")
# The keys that name other Recipes.
RELATIONS = ("related", "depends_on", "conflicts", "replaces")


@dataclass(frozen=True)
class Source:
    """A place in the project's code that a Recipe rests on."""

    path: str
    line: int | None = None
    symbol: str = ""


@dataclass(frozen=True)
class Recipe:
    """A Recipe as its file says it, or a draft of one, which has no `id` or `path` yet."""

    title: str
    id: str = ""
    path: str = ""
    kind: str = "rule"
    state: str = "active"
    priority: int = 0
    applies_to: tuple[str, ...] = ()
    when: str = ""
    do: str = ""
    dont: str = ""
    sources: tuple[Source, ...] = ()
    # As written in the file. `checks.parse_check` accepts each of them.
    checks: tuple[Mapping[str, Any], ...] = ()
    # The ids of other Recipes, which need not exist on this branch.
    related: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    conflicts: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    # The card that it was accepted from, so that no scan, here or a teammate's, asks again.
    card: str = ""
    # The clients that read the file which it was imported from, and so are not given it again.
    read_by: tuple[str, ...] = ()
    # A digest of the text as it was imported, so that a scan can tell when the original changes.
    imported: str = ""
    body: str = ""
    # The line of each unknown key that looks like a known one misspelt, and what to say of it.
    doubts: tuple[tuple[int, str], ...] = ()

    @property
    def is_active(self) -> bool:
        return self.state == "active"

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The reverse of `dataclasses.asdict`, also after a trip through JSON."""
        sequences = {
            **{key: tuple(value) for key, value in data.items() if isinstance(value, list)},
            "sources": tuple(Source(**source) for source in data["sources"]),
            "doubts": tuple(map(tuple, data["doubts"])),
        }
        return cls(**{**data, **sequences})
