"""A migration under way: the newer code has one form, though the older code mostly has others."""

from dataclasses import replace
from math import comb

from stillroom.mining.candidate import MIN_SHARE, MIN_SITES
from stillroom.mining.evidence import Evidence, Spot, Trend, is_repeated
from stillroom.mining.excerpts import Excerpts
from stillroom.mining.history import History

# The newer sites must be less likely than this to be a run of the older habit.
_MAX_CHANCE = 0.001
_MAX_OLDER_SHARE = 0.6
# A form that the older code never has could still have come up.
_LEAST_OLDER_SHARE = 0.15
_MOST_SITES_COMPARED = 200


def as_migration(evidence: Evidence, history: History, excerpts: Excerpts) -> Evidence | None:
    if not is_repeated(evidence.follows) or len(evidence.breaks) < MIN_SITES or not history.hunks:
        return None

    def by_age(spots: list[Spot]) -> dict[int | None, list[Spot]]:
        ages: dict[int | None, list[Spot]] = {}
        for spot in spots:
            age = history.age_of(spot.path, excerpts.line(spot.path, spot.line))
            ages.setdefault(age, []).append(spot)
        return ages

    follows, breaks = by_age(evidence.follows), by_age(evidence.breaks)
    newer: list[Spot] = []
    sites, trend = 0, None
    for age in sorted(age for age in {*follows, *breaks} if age is not None):
        newer += follows.get(age, ())
        sites += len(follows.get(age, ())) + len(breaks.get(age, ()))
        if age in follows and len(newer) >= MIN_SHARE * sites and is_repeated(newer):
            longer = Trend(age + 1, sites, len(newer), len({spot.path for spot in newer}))
            trend = longer if _is_a_turn(longer, evidence) else trend
    return replace(evidence, trend=trend) if trend else None


def _is_a_turn(trend: Trend, evidence: Evidence) -> bool:
    older_sites = evidence.sites - trend.sites
    if older_sites < MIN_SITES:
        return False
    older_share = (len(evidence.follows) - trend.follows) / older_sites
    # Sites in one file are written together, and so count as one draw.
    draws = min(trend.files + 1, _MOST_SITES_COMPARED)
    misses = round(draws * (1 - trend.follows / trend.sites))
    chance = comb(draws, misses) * max(older_share, _LEAST_OLDER_SHARE) ** (draws - misses)
    return older_share <= _MAX_OLDER_SHARE and chance < _MAX_CHANCE
