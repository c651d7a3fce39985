"""From a quoted line to an axiom. Every id is stable from one run to the next."""

from dataclasses import dataclass
from enum import StrEnum

from stillroom.soul.sources import Provenance


class Stance(StrEnum):
    ASSERTS = "asserts"
    # It supports the belief against what an agent did or assumed, or puts it to the test.
    QUESTIONS = "questions"
    DENIES = "denies"


class Status(StrEnum):
    PROMOTED = "promoted"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Signal:
    """One statement of preference. `quote` stands word for word at `line` of `path`."""

    id: str
    quote: str
    path: str
    line: int
    provenance: Provenance
    origin: str
    stance: Stance
    # What it says in general terms, with no speaker or occasion.
    statement: str


@dataclass(frozen=True)
class Principle:
    """Signals that say the same."""

    id: str
    text: str
    signals: tuple[Signal, ...]


@dataclass(frozen=True)
class Axiom:
    id: str
    text: str
    principles: tuple[Principle, ...]
    status: Status
    # Why it passed the bar, or did not.
    reason: str
    # For one that is blocked: what would unblock it.
    remedy: str = ""


@dataclass(frozen=True)
class Tension:
    """The `denials` speak against an axiom. `rival` is the axiom that they support, if any."""

    axiom: str
    denials: tuple[Signal, ...]
    rival: str = ""
