"""A fact, preference or decision, with where it came from."""

from dataclasses import dataclass
from datetime import UTC, datetime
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
    # When the person last confirmed, edited, pinned or brought back this memory.
    reviewed_at: str = ""
    # We ourselves had told the agent this, so its first saying is no sighting.
    is_echo: bool = False
    # It tells what a task did, and so repeats and contradicts nothing.
    is_summary: bool = False
    # How often it was said again.
    repeats: int = 0

    @property
    def is_active(self) -> bool:
        return self.state == "active"

    @property
    def is_unreviewed(self) -> bool:
        return self.author == "agent" and not (self.reviewed_at or self.is_pinned or self.is_global)


@dataclass(frozen=True)
class Remark:
    """Something that was said, and that may or may not be a memory already."""

    text: str
    kind: Kind
    author: Author
    source: str
    at: str
    conversation: str = ""


@dataclass(frozen=True)
class Sighting:
    """A time that a memory was said."""

    at: str
    author: Author
    source: str
    conversation: str = ""
    # The words that were used, if they were not the memory's own.
    wording: str = ""


def moment(at: str) -> datetime:
    parsed = datetime.fromisoformat(at)
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)
