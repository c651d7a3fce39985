"""The preferences zone: what the person has accepted or written, with its provenance."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256

from stillroom.soul.beliefs import Axiom, Principle, Signal, Status

DEFAULT_BUDGET = 500


class Kind(StrEnum):
    # An axiom that passed the bar.
    DISTILLED = "distilled"
    # The person said it three times.
    STATED = "stated"
    # The person wrote it by hand.
    WRITTEN = "written"


@dataclass(frozen=True)
class Share:
    """Where preferences were distilled from: a notes workspace, or Stillroom's memory."""

    key: str
    # For a notes workspace, its folder.
    name: str
    is_notes: bool = False


@dataclass(frozen=True)
class Preference:
    """`id` is that of its axiom or principle. One that was written by hand has no `share`."""

    id: str
    text: str
    kind: Kind
    reason: str
    share: Share | None = None
    principles: tuple[Principle, ...] = ()

    @property
    def is_own(self) -> bool:
        return self.kind is not Kind.DISTILLED

    @property
    def signals(self) -> tuple[Signal, ...]:
        return tuple(signal for principle in self.principles for signal in principle.signals)

    @property
    def place(self) -> tuple[str, str]:
        """Unique in the zone, where two shares may hold the same belief."""
        return self.share.key if self.share else "", self.id

    def as_axiom(self) -> Axiom:
        return Axiom(self.id, self.text, self.principles, Status.PROMOTED, self.reason)


@dataclass(frozen=True)
class Zone:
    preferences: tuple[Preference, ...] = ()
    # The ids of those that the person has removed, which a run does not offer again.
    dismissed: frozenset[str] = frozenset()
    budget: int = DEFAULT_BUDGET
    notation: str = ""
    prose: str = ""

    def share(self, share: Share) -> tuple[Preference, ...]:
        return tuple(each for each in self.preferences if each.place[0] == share.key)


def written(text: str) -> Preference:
    digest = sha256(text.casefold().encode()).hexdigest()[:8]
    return Preference(f"own-{digest}", text, Kind.WRITTEN, "You wrote it.")


def distilled(axiom: Axiom, share: Share) -> Preference:
    return Preference(axiom.id, axiom.text, Kind.DISTILLED, axiom.reason, share, axiom.principles)


def stated(principle: Principle, share: Share) -> Preference:
    reason = "You have said so at least three times."
    return Preference(principle.id, principle.text, Kind.STATED, reason, share, (principle,))


def distinct(preferences: Iterable[Preference]) -> list[Preference]:
    """The person's own first, and each text once, though two shares may hold it."""
    by_text: dict[str, Preference] = {}
    for each in sorted(preferences, key=lambda each: (each.kind != Kind.WRITTEN, not each.is_own)):
        by_text.setdefault(each.text.casefold(), each)
    return list(by_text.values())
