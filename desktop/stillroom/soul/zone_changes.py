"""Rendering the zone, and merging changes to it preference by preference."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from stillroom.soul.preferences import Preference, Zone, distinct
from stillroom.soul.rendering import Renderings, render
from stillroom.soul.zone_file import dump_zone, load_zone

if TYPE_CHECKING:
    from stillroom.soul.cache import StageCache
    from stillroom.soul.thinker import Thinker


def renderings_of(
    preferences: Sequence[Preference],
    budget: int,
    thinker: "Thinker | None" = None,
    cache: "StageCache | None" = None,
) -> Renderings:
    """Where the budget is short, the best supported go first, whichever share they are from."""
    shown = distinct(preferences)
    axioms = sorted((each for each in shown if not each.is_own), key=_supports, reverse=True)
    own = [each.text for each in shown if each.is_own]
    return render([each.as_axiom() for each in axioms], own, budget, thinker, cache)


def rendered(
    zone: Zone, thinker: "Thinker | None" = None, cache: "StageCache | None" = None
) -> Zone:
    renderings = renderings_of(zone.preferences, zone.budget, thinker, cache)
    return replace(zone, notation=renderings.notation, prose=renderings.prose)


def merge_zones(before: bytes | None, present: bytes | None, after: bytes | None) -> bytes | None:
    """Makes the step from `before` to `after` on a zone that has changed meanwhile."""
    if present in (before, after):
        return after
    old, today, new = load_zone(before), load_zone(present), load_zone(after)
    dismissed = (today.dismissed - (old.dismissed - new.dismissed)) | (
        new.dismissed - old.dismissed
    )
    was, kept, wanted = _by_place(old), _by_place(today), _by_place(new)
    for place in was.keys() - wanted.keys():
        kept.pop(place, None)
    for place, preference in wanted.items():
        # One that has been removed meanwhile comes back by no rewording, and by no older card.
        is_new = place not in was and preference.id not in dismissed
        if preference != was.get(place) and (place in kept or is_new):
            kept[place] = preference
    budget = today.budget if new.budget == old.budget else new.budget
    merged = replace(today, preferences=tuple(kept.values()), dismissed=dismissed, budget=budget)
    return present if merged == today else dump_zone(rendered(merged))


def _by_place(zone: Zone) -> dict[tuple[str, str], Preference]:
    return {preference.place: preference for preference in zone.preferences}


def _supports(preference: Preference) -> int:
    return len({signal.origin for signal in preference.signals})
