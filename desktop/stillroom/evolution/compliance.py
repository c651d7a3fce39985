"""What to propose when the code follows a Recipe much less than it did."""

import re
from collections import Counter
from dataclasses import replace

from stillroom.evolution.drift import NARROW, RETIRE, UPDATE, Drift, Mend, digest
from stillroom.evolution.drift_code import Code, folders_of
from stillroom.evolution.tallies import Tallies, totals
from stillroom.evolution.triggers import Trigger
from stillroom.recipes.recipe import Recipe

# Fewer new violations than this are Guard's to report, and say nothing about the rule.
_FEWEST_NEW_BREAKS = 3
_FEWEST_NEW_BREAKS_OF_A_BAN = 10
_FALL = 0.15
_LOST_BELOW = 0.5
_MOST_PLACES = 5
_CAVEAT = "Code that is no model for this:"


def falling(recipe: Recipe, at_first: tuple[int, int], tallies: Tallies, code: Code) -> Mend | None:
    (followed, broke), (follows, breaks) = at_first, totals(tallies)
    breaking = sorted((p for p in tallies if tallies[p].breaks), key=lambda p: -tallies[p].breaks)
    if breaks - broke < _FEWEST_NEW_BREAKS:
        return None
    share = follows / (follows + breaks)
    if followed:
        if followed / (followed + broke) - share < _FALL:
            return None
        reason = (
            f"Compliance is falling: {follows} of {follows + breaks} places follow it, "
            f"where {followed} of {followed + broke} did."
        )
    elif not follows and breaks - broke >= max(_FEWEST_NEW_BREAKS_OF_A_BAN, broke):
        reason = f"Compliance is falling: {breaks} places break it, where {broke} did."
    else:
        return None
    places = tuple(code.evidence(p, tallies[p].break_line) for p in breaking[:_MOST_PLACES])

    def mend(kind: str, title: str, revised: Recipe, advice: str) -> Mend:
        cause = Drift(Trigger.DRIFT, f"{reason} {advice}", places)
        return Mend(kind, title, revised, cause, digest(kind, int(share * 4)), 0.75)

    if folder := _dissenting_folder(tallies, breaks - broke):
        narrowed = replace(recipe, applies_to=(*recipe.applies_to, f"!{folder}/**"))
        title = f'Keep "{recipe.title}" out of {folder}'
        return mend(NARROW, title, narrowed, f"Nothing in {folder} follows it.")
    if followed and share < _LOST_BELOW:
        advice = "To keep the rule, reject this card and fix the code."
        return mend(RETIRE, f'Retire "{recipe.title}"', replace(recipe, state="deprecated"), advice)
    names = ", ".join(f"`{place.path}`" for place in places)
    body = re.sub(rf"(?m)^{_CAVEAT}.*$", "", recipe.body).strip()
    noted = replace(recipe, body=f"{body}\n\n{_CAVEAT} {names}.".strip())
    advice = "Fix the code, or tell agents not to copy it."
    return mend(UPDATE, f'Note the exceptions to "{recipe.title}"', noted, advice)


def _dissenting_folder(tallies: Tallies, new_breaks: int) -> str:
    """The narrowest folder that holds nearly all the new violations, and nothing that follows."""
    following = folders_of(path for path, tally in tallies.items() if tally.follows)
    breaks: Counter[str] = Counter()
    for path, tally in tallies.items():
        breaks.update(dict.fromkeys(folders_of([path]) - following, tally.breaks))
    folder = max(breaks, key=lambda each: (breaks[each], len(each)), default="")
    return folder if following and breaks[folder] >= 0.9 * new_breaks else ""
