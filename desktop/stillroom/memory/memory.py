"""A fact, preference or decision, with where it came from."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["fact", "preference", "decision"]
KINDS: tuple[Kind, ...] = ("fact", "preference", "decision")

Author = Literal["person", "agent"]
State = Literal["active", "superseded", "forgotten"]


@dataclass(frozen=True)
class Memory:
    id: str
    text: str
    kind: Kind
    # What the person imports counts as theirs, unless an agent is known to have written it.
    author: Author
    # In words: an IDE, a door, or a file and line.
    source: str
    # In ISO 8601.
    at: str
    # For lines that were imported in order: their conversation, and their place in it.
    conversation: str = ""
    position: int = 0
    # The project's files that it cites.
    paths: tuple[str, ...] = ()
    state: State = "active"
    is_pinned: bool = False
    is_global: bool = False

    @property
    def is_active(self) -> bool:
        return self.state == "active"
