"""What the doors ask of the persona, and what they are shown."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from stillroom.core.diffs import FileDiff
from stillroom.core.proposals import Proposal
from stillroom.soul.beliefs import Axiom, Principle, Signal, Tension
from stillroom.soul.distillation import Distillation
from stillroom.soul.preferences import Preference, Share


@dataclass(frozen=True)
class Options:
    # A notes workspace. Without one, the sources are Stillroom's memories and decisions on cards.
    workspace: Path | None = None
    # Writes and files nothing.
    dry_run: bool = False
    # Does every stage again, whatever is cached.
    force: bool = False
    # Starts as if for the first time: no cache, no earlier ids, and removed preferences return.
    reset: bool = False
    include_soul: bool = False
    # For the prose, in tokens. None keeps the accepted persona's.
    budget: int | None = None
    no_model: bool = False


@dataclass(frozen=True)
class Withdrawal:
    """A support of an accepted preference, whose source no longer says it."""

    preference: Preference
    signal: Signal
    why: str


@dataclass(frozen=True)
class Persona:
    core: str
    preferences: tuple[Preference, ...]
    notation: str
    prose: str
    notation_tokens: int
    prose_tokens: int
    budget: int
    withdrawn: tuple[Withdrawal, ...]


@dataclass(frozen=True)
class Run:
    """What a synthesis found. The paths of a notes workspace's signals are relative to it."""

    at: str
    share: Share
    # PROVIDER/MODEL, or "".
    model: str
    distillation: Distillation
    # Of this share's preferences alone.
    notation_tokens: int
    prose_tokens: int
    reading_problems: Sequence[str]

    @property
    def method(self) -> str:
        """In a sentence: what a model did, or what was done without one."""
        return self.distillation.method.description

    @property
    def axioms(self) -> tuple[Axiom, ...]:
        return self.distillation.axioms

    @property
    def promoted(self) -> tuple[Axiom, ...]:
        return self.distillation.promoted

    @property
    def blocked(self) -> tuple[Axiom, ...]:
        return self.distillation.blocked

    @property
    def tensions(self) -> tuple[Tension, ...]:
        return self.distillation.tensions

    @property
    def stated(self) -> tuple[Principle, ...]:
        return self.distillation.stated

    @property
    def counts(self) -> dict[str, int]:
        return asdict(self.distillation.counts)

    @property
    def source_tokens(self) -> int:
        return self.distillation.source_tokens

    @property
    def problems(self) -> tuple[str, ...]:
        return (*self.reading_problems, *self.distillation.problems)


@dataclass(frozen=True)
class Synthesis:
    run: Run
    # This run's preferences alone, and those of them that the budget left out of the prose.
    notation: str
    prose: str
    left_out: tuple[str, ...]
    # None if nothing would change, or the person has rejected just this. A dry run files none.
    card: Proposal | None
    diffs: tuple[FileDiff, ...]
    # In a sentence: what was filed, or why nothing was.
    outcome: str


@dataclass(frozen=True)
class PersonaStatus:
    persona: Persona
    last_run: Run | None
    # The id of the card that waits, or "".
    card: str
    # Memories since Stillroom's own were last distilled.
    new_sources: int
    # Why a run is worth starting, or "".
    suggestion: str
    # The model that a run would use, or "".
    model: str


@dataclass(frozen=True)
class Version:
    """The preferences as an operation left them, in any project. Numbers count from 1."""

    number: int
    at: str
    summary: str
    preferences: tuple[Preference, ...]
    prose: str
    # From what stood before it.
    diff: str
    is_current: bool
