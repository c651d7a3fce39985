"""What Reverse Guard finds when it holds a Recipe to the code."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Self

from stillroom.core.per_object import per_object
from stillroom.core.proposals import Evidence
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe

UPDATE, NARROW, RETIRE = "recipe.update", "recipe.narrow", "recipe.retire"


@dataclass(frozen=True)
class Drift:
    trigger: Trigger
    reason: str
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class Mend:
    """A card before it has a Change. `grounds` is what a rejection of it rests on."""

    kind: str
    title: str
    revised: Recipe
    cause: Drift
    grounds: str
    score: float


@dataclass(frozen=True)
class Checked:
    """`follows` of `sites` places pass. A mere re-citation is a `mend` with no `drifts`."""

    drifts: tuple[Drift, ...] = ()
    sites: int = 0
    follows: int = 0
    mend: Mend | None = None

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The reverse of `dataclasses.asdict`, after a trip through JSON."""
        if mend := data["mend"]:
            revised, cause = Recipe.from_dict(mend["revised"]), _drift(mend["cause"])
            mend = Mend(**{**mend, "revised": revised, "cause": cause})
        return cls(tuple(map(_drift, data["drifts"])), data["sites"], data["follows"], mend)


def digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:16]


@per_object
def recipe_digest(recipe: Recipe) -> str:
    return digest(recipe)


def _drift(data: Mapping[str, Any]) -> Drift:
    evidence = tuple(Evidence(**place) for place in data["evidence"])
    return Drift(Trigger(data["trigger"]), data["reason"], evidence)
