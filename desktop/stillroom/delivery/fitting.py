"""Choosing the Recipes that fit a budget."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from stillroom.delivery.budgets import Channel, Portion, tokens_in
from stillroom.delivery.rule_text import full_entry, title_entry
from stillroom.delivery.scopes import client_globs
from stillroom.recipes.recipe import KINDS, Recipe


class Detail(Enum):
    # Another channel takes what does not fit.
    FULL = auto()
    # A title is most of a rule, so as many as can be are named before any is spelt out.
    BOTH = auto()
    # Titles, and then in full the rules for particular paths.
    SCOPED_IN_FULL = auto()


def ranked(recipes: Iterable[Recipe]) -> list[Recipe]:
    """The active Recipes, best first, by what their files say and nothing personal.

    Guard tells an agent of a checked rule as it breaks it. Any other it must know beforehand.
    """
    return sorted(
        (recipe for recipe in recipes if recipe.is_active),
        key=lambda r: (
            -r.priority,
            bool(r.checks),
            KINDS.index(r.kind),
            bool(r.when),
            r.id,
            r.path,
        ),
    )


def fit(
    channel: Channel,
    path: str,
    head: str,
    recipes: Sequence[Recipe],
    budget: int,
    detail: Detail,
    most: int | None = None,
) -> tuple[str, Portion]:
    """The head, then the entries that fit, then a note on the rest. The head is never cut."""
    entries = _choose(recipes, budget - tokens_in(f"{head}\n"), detail, most)
    if any(entries.get(recipe.id) != full_entry(recipe) for recipe in recipes):
        longest_note = _note(len(recipes), len(recipes))
        entries = _choose(recipes, budget - tokens_in(f"{head}\n{longest_note}"), detail, most)

    given = [recipe for recipe in recipes if recipe.id in entries]
    in_full = tuple(recipe.id for recipe in given if entries[recipe.id] == full_entry(recipe))
    by_title = tuple(recipe.id for recipe in given if recipe.id not in in_full)
    left_out = tuple(recipe.id for recipe in recipes if recipe.id not in entries)
    listing = "".join(entries[recipe.id] for recipe in given)
    text = head + (f"\n{listing}" if given else "") + _note(len(by_title), len(left_out))
    return text, Portion(channel, path, tokens_in(text), budget, in_full, by_title, left_out)


def _choose(
    recipes: Sequence[Recipe], room: int, detail: Detail, most: int | None
) -> dict[str, str]:
    urgent = [recipe for recipe in recipes if recipe.priority > 0]
    scoped = [recipe for recipe in recipes if client_globs(recipe.applies_to)]
    rounds = {
        Detail.FULL: [(full_entry, recipes)],
        Detail.BOTH: [(full_entry, urgent), (title_entry, recipes), (full_entry, recipes)],
        Detail.SCOPED_IN_FULL: [(title_entry, recipes), (full_entry, scoped)],
    }[detail]
    entries: dict[str, str] = {}
    for entry_of, candidates in rounds:
        for recipe in candidates:
            if recipe.id not in entries and len(entries) == most:
                continue
            entry, earlier = entry_of(recipe), entries.get(recipe.id, "")
            cost = tokens_in(entry) - tokens_in(earlier)
            if len(entry) > len(earlier) and cost <= room:
                entries[recipe.id] = entry
                room -= cost
    return entries


def _note(by_title: int, left_out: int) -> str:
    counts = {f"the details of {by_title}": by_title, f"the {left_out} left out": left_out}
    missing = ", and ".join(words for words, count in counts.items() if count)
    return f"\nAll rules apply. `search` gives {missing}.\n" if missing else ""
