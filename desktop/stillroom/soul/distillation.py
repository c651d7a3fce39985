"""What one run found."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from stillroom.soul.beliefs import Axiom, Principle, Status, Tension

# Raise it when a change to this package would find or group differently.
RULES_VERSION = 4


class Method(StrEnum):
    STATEMENTS = "statements"
    MODEL = "model"

    @property
    def description(self) -> str:
        if self is Method.MODEL:
            return "A model found and generalised the statements. Every quotation was checked."
        return (
            "No model was used: explicit statements of preference were grouped by similarity, "
            "and each group is worded by its most central statement."
        )


@dataclass(frozen=True)
class Counts:
    sources: int = 0
    signals: int = 0
    principles: int = 0
    promoted: int = 0
    blocked: int = 0
    # A model's quotations that are not in their sources.
    dropped: int = 0


@dataclass(frozen=True)
class Distillation:
    # The promoted ones and then the blocked ones, each with the best supported first.
    axioms: tuple[Axiom, ...]
    tensions: tuple[Tension, ...]
    # What the person has stated three times, in their words. Each has its blocked axiom's id.
    stated: tuple[Principle, ...]
    method: Method
    counts: Counts
    source_tokens: int
    problems: tuple[str, ...] = ()
    # Of the sources and the thinker. A run with the same one would find the same.
    fingerprint: str = ""

    @property
    def promoted(self) -> tuple[Axiom, ...]:
        return tuple(axiom for axiom in self.axioms if axiom.status is Status.PROMOTED)

    @property
    def blocked(self) -> tuple[Axiom, ...]:
        return tuple(axiom for axiom in self.axioms if axiom.status is Status.BLOCKED)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {
            "axioms": [axiom.to_json() for axiom in self.axioms],
            "tensions": [tension.to_json() for tension in self.tensions],
            "stated": [principle.to_json() for principle in self.stated],
            "counts": dict(vars(self.counts)),
            "problems": list(self.problems),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            axioms=tuple(map(Axiom.from_json, data["axioms"])),
            tensions=tuple(map(Tension.from_json, data["tensions"])),
            stated=tuple(map(Principle.from_json, data["stated"])),
            method=Method(data["method"]),
            counts=Counts(**data["counts"]),
            source_tokens=data["source_tokens"],
            problems=tuple(data["problems"]),
            fingerprint=data["fingerprint"],
        )
