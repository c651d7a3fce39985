"""Where an agent's proposal goes: by its confidence, as far as verified evidence bears that out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from typing import TYPE_CHECKING

from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Support

if TYPE_CHECKING:
    from stillroom.checks.check import Check

LEAST_CONFIDENCE = 0.2
MOST_FOR_PENDING = 0.7
MOST_FOR_LONG_TRIAL = 0.85
# For an author who states none. It ranks below a convention that the code shows strongly.
USUAL_CONFIDENCE = 0.6

# Low, but never refused: the person may have just asked for a rule that the code does not yet keep.
_CAP_AGAINST_THE_CODE = 0.3


class Route(StrEnum):
    PENDING = "pending"
    LONG_TRIAL = "trial_72h"
    SHORT_TRIAL = "trial_24h"


TRIAL_LENGTHS = {Route.LONG_TRIAL: timedelta(hours=72), Route.SHORT_TRIAL: timedelta(hours=24)}


@dataclass(frozen=True)
class Cap:
    """The most confidence that the evidence bears, and what keeps it from bearing more."""

    value: float
    reason: str = ""


@dataclass(frozen=True)
class Routing:
    """`capped_because` is empty unless the author claimed more than `confidence`."""

    route: Route
    confidence: float
    capped_because: str = ""


def cap_for(cited_places: int, checks: Sequence["Check"], support: Support | None) -> Cap:
    """The citations are known to exist, and the checks to hold to the examples that they have."""
    if not checks or support is None:
        if cited_places < 2:
            return Cap(USUAL_CONFIDENCE, "it cites one place, and has no check to run")
        return Cap(MOST_FOR_PENDING, "it has no check to run")
    is_proven = all(check.fails and (check.passes or not check.require) for check in checks)
    if not support.sites:
        if is_proven and not any(check.require for check in checks):
            return Cap(MOST_FOR_LONG_TRIAL, "no code breaks its ban, but none shows a habit either")
        return Cap(USUAL_CONFIDENCE, "its check matches nothing in the code")
    share = support.follows / support.sites
    counts = f"{support.follows} of {support.sites} places follow it"
    if share < 0.5:
        return Cap(_CAP_AGAINST_THE_CODE, f"{counts}, which is under half")
    if share < 0.8 or support.follows < 3:
        return Cap(MOST_FOR_PENDING, f"{counts}, and a trial takes 3 places and 80%")
    if not is_proven:
        return Cap(MOST_FOR_LONG_TRIAL, "a check lacks its `passes` or `fails` example")
    if share < 0.9 or support.follows < 5:
        return Cap(MOST_FOR_LONG_TRIAL, f"{counts}, and the short trial takes 5 places and 90%")
    return Cap(1.0)


def require_enough(claimed: float | None) -> None:
    if claimed is None:
        return
    if not 0 <= claimed <= 1:
        raise RefusedError(f"`confidence` runs from 0 to 1, and {claimed:g} is outside that.")
    if claimed < LEAST_CONFIDENCE:
        raise RefusedError(
            f"A confidence of {claimed:g} is under {LEAST_CONFIDENCE}, too low to ask the person.",
            "Look for more code that shows it, and propose it once you are surer.",
        )


def route(claimed: float | None, cap: Cap) -> Routing:
    """Evidence only ever lowers a confidence. Raises `RefusedError` for one that is too low."""
    require_enough(claimed)
    confidence = min(USUAL_CONFIDENCE if claimed is None else claimed, cap.value)
    because = cap.reason if claimed is not None and confidence < claimed else ""
    if confidence <= MOST_FOR_PENDING:
        return Routing(Route.PENDING, confidence, because)
    if confidence <= MOST_FOR_LONG_TRIAL:
        return Routing(Route.LONG_TRIAL, confidence, because)
    return Routing(Route.SHORT_TRIAL, confidence, because)
