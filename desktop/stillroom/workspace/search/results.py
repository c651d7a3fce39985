"""What a search answers."""

from dataclasses import dataclass
from typing import Literal

from stillroom.core.text import counted, one_line
from stillroom.memory.memory import Memory
from stillroom.workspace.knowledge.shelf import Entry

Reason = Literal[
    "fits_paths", "helped", "wrong", "used", "needs_revision", "pinned", "priority", "checked",
    "recent", "faded", "stale", "decaying", "inactive",
]  # fmt: skip

_TITLE_CHARACTERS = 200


@dataclass(frozen=True)
class Nudge:
    reason: Reason
    # As a share of the score.
    amount: float


@dataclass(frozen=True)
class Why:
    # What the text or its date holds of the query.
    words: tuple[str, ...]
    # Each from 0 to 1, against the best. `by_meaning` is None if the model had no say.
    by_words: float
    by_meaning: float | None
    nudges: tuple[Nudge, ...]

    @property
    def is_by_context(self) -> bool:
        """Whether the words were found only in the turns around this one."""
        return self.by_words > 0 and not self.words


@dataclass(frozen=True)
class Hit:
    entry: Entry | Memory
    # The best result has 1.
    score: float
    why: Why

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def title(self) -> str:
        if not isinstance(self.entry, Memory):
            return self.entry.title
        text = one_line(self.entry.text)
        return text if len(text) <= _TITLE_CHARACTERS else text[:_TITLE_CHARACTERS] + "…"

    @property
    def kind(self) -> str:
        """A Recipe and a memory can both be of the kind `fact`, so a memory is just `memory`."""
        return "memory" if isinstance(self.entry, Memory) else self.entry.kind


@dataclass(frozen=True)
class IndexStatus:
    # The name of the model in use, or "".
    model: str
    # How many texts it has yet to read.
    waiting: int = 0
    # Why the chosen model cannot be used.
    problem: str = ""

    @property
    def note(self) -> str:
        if self.problem:
            return f"Search is by keyword only. {self.problem}"
        if not self.model:
            return "Search is by keyword only. `stillroom model install` adds meaning."
        if self.waiting:
            return (
                f"The model has yet to read {counted(self.waiting, 'text')}. Run `stillroom index`."
            )
        return ""


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    by_meaning: bool
    status: IndexStatus

    @property
    def note(self) -> str:
        """Why meaning is missing or incomplete, if the person can do something about it."""
        return self.status.note
