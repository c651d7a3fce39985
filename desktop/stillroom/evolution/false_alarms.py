"""A rule that cries wolf: narrowed if its false alarms cluster, and else retired."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from posixpath import commonpath

from stillroom.checks.check import parse_check
from stillroom.core.proposals import Evidence
from stillroom.evolution.health import FALSE_ALARM_SHARE
from stillroom.evolution.reach import Reach
from stillroom.evolution.remedies import Remedy, retired
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe
from stillroom.source.screening import is_test

# A place is left out only if so many of its hits were false.
_PURITY = 2 / 3
_FEWEST_IN_A_CLUSTER = 2
_MOST_CLUSTERS = 3
_MOST_SHOWN = 20


def false_alarm_remedy(
    recipe: Recipe, reason: str, alarms: Sequence[Evidence], hit_paths: Sequence[str], reach: Reach
) -> Remedy:
    """`hit_paths` has the file of each violation in the code today, false or not."""
    false = Counter(alarm.path for alarm in alarms)
    hits = Counter(hit_paths) | false
    remedy = Remedy(
        trigger=Trigger.FALSE_ALARMS,
        key=recipe.id,
        kind="recipe.retire",
        title=f'Retire "{recipe.title}"',
        reason=f"{reason} They are in no one place, so mend the check by hand, or retire it.",
        revisions=((recipe, retired(recipe)),),
        ailing=(recipe.id,),
        cites=(),
        places=tuple(alarms[-_MOST_SHOWN:]),
        # A rejection holds until they have doubled, roughly.
        grounds=str(len(alarms).bit_length()),
    )
    for place, narrowed in _narrowings(recipe, false, hits):
        left = reach.files(narrowed)
        false_left, hits_left = (sum(each[path] for path in left) for each in (false, hits))
        is_cured = false_left < _FEWEST_IN_A_CLUSTER or false_left <= FALSE_ALARM_SHARE * hits_left
        if is_cured and not all(map(is_test, left)):
            return replace(
                remedy,
                key=f"{recipe.id}:{place}",
                kind="recipe.narrow",
                title=f'Keep "{recipe.title}" out of {place}',
                reason=f"{reason} {len(alarms) - false_left} of those are in {place}.",
                revisions=((recipe, narrowed),),
            )
    return remedy


def _narrowings(
    recipe: Recipe, false: Counter[str], hits: Counter[str]
) -> Iterator[tuple[str, Recipe]]:
    if _are_mostly_false([path for path in hits if is_test(path)], false, hits):
        checks = [parse_check(check) for check in recipe.checks]
        if all(check.tests != "only" for check in checks):
            written = ({k: v for k, v in c.items() if k.lower() != "tests"} for c in recipe.checks)
            yield "tests", replace(recipe, checks=tuple({**c, "tests": "skip"} for c in written))
    clusters = sorted(_clusters(list(false), false, hits), reverse=True)[:_MOST_CLUSTERS]
    if places := sorted(place for _, place in clusters):
        patterns = (f"!{_as_pattern(place)}" for place in places)
        yield ", ".join(places), replace(recipe, applies_to=(*recipe.applies_to, *patterns))


def _clusters(
    paths: Sequence[str], false: Counter[str], hits: Counter[str]
) -> Iterator[tuple[int, str]]:
    """The files and folders in which most hits are false, each with its count of those."""
    shared = commonpath(paths)
    if shared:
        inside = [path for path in hits if f"{path}/".startswith(f"{shared}/")]
        if _are_mostly_false(inside, false, hits):
            yield sum(false[path] for path in inside), shared if shared in paths else f"{shared}/"
            return
    if len(paths) > 1:
        branches = defaultdict(list)
        for path in paths:
            branches[path.removeprefix(shared).lstrip("/").partition("/")[0]].append(path)
        for branch in branches.values():
            yield from _clusters(branch, false, hits)


def _are_mostly_false(paths: Sequence[str], false: Counter[str], hits: Counter[str]) -> bool:
    count = sum(false[path] for path in paths)
    return count >= _FEWEST_IN_A_CLUSTER and count >= _PURITY * sum(hits[path] for path in paths)


def _as_pattern(place: str) -> str:
    """One that matches just this place, whatever signs its name holds."""
    pattern = re.sub(r"[][*?{},\\]", "?", place)
    if pattern.endswith("/"):
        return f"{pattern}**"
    return pattern if "/" in pattern else f"/{pattern}"
