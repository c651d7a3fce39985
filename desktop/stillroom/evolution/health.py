"""A Recipe's health, from 0 to 100, with the reasons for it. See docs/lifecycle.md."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from stillroom.core.text import counted
from stillroom.evolution.quality import quality_of
from stillroom.evolution.states import State
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe

WEIGHTS = {"freshness": 0.3, "use": 0.3, "quality": 0.2, "authority": 0.2}
HEALTHY_FROM = 80
WATCH_FROM = 60

# In days on which the project was worked on.
IDLE_NOTICED_AFTER = 30
UNUSED_AFTER = 90

FALSE_ALARM_SHARE = 0.4
FALSE_ALARM_HITS = 10

_LOSS_PER_COMPLAINT = 0.25

# What a trigger leaves of each part. With these alone, the best written Recipe is under 60.
_CEILINGS = {
    Trigger.DRIFT: {"freshness": 0.0, "authority": 0.25},
    Trigger.STALE_SOURCES: {"freshness": 0.0, "authority": 0.4},
    Trigger.UNUSED: {"use": 0.0, "freshness": 0.5},
    Trigger.FALSE_ALARMS: {"authority": 0.0, "use": 0.25},
    Trigger.SUPERSEDED: {"authority": 0.0, "freshness": 0.25},
    Trigger.CONTRADICTED: {"authority": 0.0, "freshness": 0.25},
}


class Band(StrEnum):
    HEALTHY = "healthy"
    WATCH = "watch"
    DECAYING = "decaying"


class Concern(NamedTuple):
    trigger: Trigger
    reason: str


@dataclass(frozen=True)
class Vitals:
    """What is known of one Recipe's life."""

    # When it was last written, given to an agent or broken, and the days of activity since.
    idle_since: str = ""
    idle_days: int = 0
    # Whether it has checks that the code keeps to, and their counts at the last review.
    is_obeyed: bool = False
    sites: int = 0
    follows: int = 0
    hits: int = 0
    false_alarms: int = 0
    # Conversations in which an agent said so, since it was last written.
    helped: int = 0
    wrong: int = 0

    def concerns(self) -> Iterator[Concern]:
        if self.idle_days >= UNUSED_AFTER and not self.is_obeyed:
            yield Concern(Trigger.UNUSED, _idle_for(self.idle_days))
        if are_too_many(self.false_alarms, self.hits):
            yield Concern(Trigger.FALSE_ALARMS, _alarms_among(self.false_alarms, self.hits))


@dataclass(frozen=True)
class Standing:
    """`score` and `parts` run from 0 to 100. `reasons` has the gravest first.

    `cards` are the ids of the open cards that would change the Recipe.
    """

    state: State
    score: int
    band: Band
    parts: Mapping[str, int]
    reasons: tuple[str, ...]
    cards: tuple[str, ...] = ()
    triggers: tuple[Trigger, ...] = ()


def are_too_many(false_alarms: int, hits: int) -> bool:
    return hits > FALSE_ALARM_HITS and false_alarms > FALSE_ALARM_SHARE * hits


def band_of(score: int) -> Band:
    if score >= HEALTHY_FROM:
        return Band.HEALTHY
    return Band.WATCH if score >= WATCH_FROM else Band.DECAYING


def standing_of(
    recipe: Recipe, vitals: Vitals, concerns: Sequence[Concern], cards: Sequence[str] = ()
) -> Standing:
    """`concerns` are all that count against it, those of `vitals` among them."""
    quality = quality_of(recipe)
    parts = {
        "freshness": 1.0,
        "use": _use(vitals),
        "quality": quality.score,
        "authority": _authority(vitals),
    }
    for concern in concerns:
        for part, ceiling in _CEILINGS.get(concern.trigger, {}).items():
            parts[part] = min(parts[part], ceiling)
    if not recipe.is_active:
        parts |= {"freshness": 0.0, "use": 0.0, "authority": 0.0}
    score = round(100 * sum(WEIGHTS[part] * value for part, value in parts.items()))
    reasons = [*(concern.reason for concern in concerns), *_remarks(vitals)]
    reasons += [f"It could be written better. {advice}" for advice in quality.missing[:1]]
    return Standing(
        state=_state(recipe, band_of(score), cards),
        score=score,
        band=band_of(score),
        parts={part: round(100 * value) for part, value in parts.items()},
        reasons=tuple(dict.fromkeys(reasons)) if recipe.is_active else ("It has been retired.",),
        cards=tuple(cards),
        triggers=tuple(dict.fromkeys(concern.trigger for concern in concerns)),
    )


def _state(recipe: Recipe, band: Band, cards: Sequence[str]) -> State:
    if not recipe.is_active:
        return State.DEPRECATED
    if band is Band.DECAYING:
        return State.DECAYING
    return State.EVOLVING if cards else State.ACTIVE


def _use(vitals: Vitals) -> float:
    """Falls by a third at most, so that only the trigger takes a Recipe under `WATCH_FROM`."""
    if vitals.is_obeyed:
        return 1.0
    overdue = (vitals.idle_days - IDLE_NOTICED_AFTER) / (UNUSED_AFTER - IDLE_NOTICED_AFTER)
    return 1 - min(1.0, max(0.0, overdue)) / 3


def _authority(vitals: Vitals) -> float:
    """The person accepted it, so it starts whole. It falls by half at most, as `_use` explains."""
    complaints = max(0, vitals.wrong - vitals.helped) * _LOSS_PER_COMPLAINT
    noise = vitals.false_alarms / max(vitals.hits, FALSE_ALARM_HITS)
    return max(0.5, 1 - complaints - noise)


def _remarks(vitals: Vitals) -> Iterator[str]:
    if vitals.false_alarms:
        yield _alarms_among(vitals.false_alarms, vitals.hits)
    if vitals.wrong:
        yield f"Agents found it wrong in {counted(vitals.wrong, 'conversation')}."
    if vitals.is_obeyed and vitals.follows:
        yield f"The code follows it in {vitals.follows} of {counted(vitals.sites, 'place')}."
    elif vitals.is_obeyed:
        yield "Guard holds the code to it."
    elif vitals.idle_days > IDLE_NOTICED_AFTER:
        yield _idle_for(vitals.idle_days)
    elif vitals.idle_since:
        yield f"It was last written or used on {vitals.idle_since[:10]}."
    if vitals.helped:
        yield f"It helped in {counted(vitals.helped, 'conversation')}."


def _idle_for(days: int) -> str:
    return f"No agent's task or search has called for it in {days} days of work on the project."


def _alarms_among(false_alarms: int, hits: int) -> str:
    verb = "was a false alarm" if false_alarms == 1 else "were false alarms"
    return f"{false_alarms} of {counted(hits, 'hit')} {verb}."
