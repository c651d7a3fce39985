"""From a quoted line to an axiom. Every id is stable from one run to the next."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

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

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        fields = dict(data)
        fields.update(provenance=Provenance(data["provenance"]), stance=Stance(data["stance"]))
        return cls(**fields)


@dataclass(frozen=True)
class Principle:
    """Signals that say the same."""

    id: str
    text: str
    signals: tuple[Signal, ...]

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"signals": [signal.to_json() for signal in self.signals]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data["id"], data["text"], tuple(map(Signal.from_json, data["signals"])))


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

    @property
    def signals(self) -> tuple[Signal, ...]:
        return tuple(signal for principle in self.principles for signal in principle.signals)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"principles": [each.to_json() for each in self.principles]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        principles = tuple(map(Principle.from_json, data["principles"]))
        status = Status(data["status"])
        return cls(data["id"], data["text"], principles, status, data["reason"], data["remedy"])


@dataclass(frozen=True)
class Tension:
    """The `denials` speak against an axiom. `rival` is the axiom that they support, if any."""

    axiom: str
    denials: tuple[Signal, ...]
    rival: str = ""

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"denials": [signal.to_json() for signal in self.denials]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data["axiom"], tuple(map(Signal.from_json, data["denials"])), data["rival"])
