"""Recipes whose words repeat or contradict each other. In doubt they do neither."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple
from zlib import crc32

from stillroom.memory.relations import Relation, is_substantial, look_alike, relation
from stillroom.memory.statements import clauses_of, gist_of
from stillroom.recipes.recipe import Recipe

# A sentence that so many Recipes share, give or take a word, is a template and not a choice.
_MOST_ALIKE = 12
_LONGEST_STATEMENT = 200

_HEADING = re.compile(r"^#{1,6}[ \t].*$", re.MULTILINE)
_CODE = re.compile(r"`[^`]+`|\w*\d\w*|\w+[._]\w+")
_REPEATS = (Relation.REPEAT, Relation.NEAR_REPEAT)


class Verdict(NamedTuple):
    first: Recipe
    second: Recipe
    is_contradiction: bool


def statements_of(recipe: Recipe) -> list[str]:
    """Its title, and then what it orders. A body of one sentence stands for a missing `do`."""
    dont = recipe.dont
    if dont and not any(clause.is_denied for clause in clauses_of(dont)[:1]):
        dont = f"Never {dont}"
    said = [recipe.title, _order(recipe), dont]
    return [text for text in said if 0 < len(text) <= _LONGEST_STATEMENT]


def related_by_wording(
    recipes: Sequence[Recipe], keys: Sequence[Sequence[int]] | None = None
) -> Iterator[Verdict]:
    """`keys` are the `keys_of` each Recipe, if they are known."""
    for first, second in _candidates(recipes, keys or list(map(keys_of, recipes))):
        if not _share_an_occasion(first, second):
            continue
        pairs = [(a, b) for a in statements_of(first) for b in statements_of(second)]
        if any(Relation.CONTRADICTION in (relation(a, b), relation(b, a)) for a, b in pairs):
            yield Verdict(first, second, is_contradiction=True)
        elif _repeat(first, second):
            yield Verdict(first, second, is_contradiction=False)


def _order(recipe: Recipe) -> str:
    if recipe.do or recipe.dont or recipe.checks:
        return recipe.do
    body = _HEADING.sub("", recipe.body).strip()
    return "" if "\n" in body else body


def keys_of(recipe: Recipe) -> list[int]:
    """Two Recipes share one if they have clauses that differ in a word at most."""
    clauses = (clause.words for text in statements_of(recipe) for clause in clauses_of(text))
    gapped = {words[:at] + words[at + 1 :] for words in clauses for at in range(len(words) + 1)}
    return [crc32(ascii(words).encode()) for words in gapped if words]


def _candidates(
    recipes: Sequence[Recipe], keys: Sequence[Sequence[int]]
) -> Iterator[tuple[Recipe, Recipe]]:
    """Those that share a key, found without trying every pair."""
    counts = Counter(chain.from_iterable(keys))
    holders: dict[int, set[int]] = defaultdict(set)
    for number, its_keys in enumerate(keys):
        for key in its_keys:
            if 1 < counts[key] <= _MOST_ALIKE:
                holders[key].add(number)
    groups = map(sorted, holders.values())
    for first, second in sorted({pair for group in groups for pair in combinations(group, 2)}):
        yield recipes[first], recipes[second]


def _share_an_occasion(first: Recipe, second: Recipe) -> bool:
    if not (first.when and second.when):
        return True
    return gist_of(first.when) == gist_of(second.when) or (
        look_alike(first.when, second.when) and _name_the_same(first.when, second.when)
    )


def _repeat(first: Recipe, second: Recipe) -> bool:
    """Both orders say the same or, where one has none, both titles do."""
    ours, theirs = _order(first), _order(second)
    if _say_the_same(first.title, second.title):
        return not (ours and theirs) or _name_the_same(ours, theirs)
    if ours and theirs:
        return _say_the_same(ours, theirs) and _name_the_same(first.title, second.title)
    return _say_the_same(ours or first.title, theirs or second.title)


def _say_the_same(first: str, second: str) -> bool:
    return is_substantial(first) and relation(first, second) in _REPEATS


def _name_the_same(first: str, second: str) -> bool:
    """False if each names code or a number, and not the same."""
    ours, theirs = ({name.strip("`") for name in _CODE.findall(text)} for text in (first, second))
    return ours <= theirs or theirs <= ours
