"""Which Recipes oppose or repeat each other, by their text alone."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from stillroom.core.known_files import digest_of
from stillroom.evolution.check_pairs import Pair, meanings_of, opposed_by_checks
from stillroom.evolution.drift import recipe_digest
from stillroom.recipes.recipe import Recipe

# Raise the numbers whenever Recipes come to be compared in another way.
_FILE = "comparison-1.json"
_KEYS_FILE = "wording-1.json"
# Of very many with one check, the first few are enough to merge the rest into.
_MOST_TRIED = 8


class Comparison(NamedTuple):
    """Each of `alike` is a Recipe, and one to which it adds nothing. Equals come both ways."""

    opposed: list[Pair]
    alike: list[Pair]


def compare(recipes: Sequence[Recipe], keys: Sequence[Sequence[int]] | None = None) -> Comparison:
    from stillroom.evolution.wording_pairs import related_by_wording

    opposed, alike = list(opposed_by_checks(recipes)), list(_checked_twice(recipes))
    for first, second, is_contradiction in related_by_wording(recipes, keys):
        if is_contradiction:
            opposed.append((first, second))
        else:
            # Where both have checks, those decide. Where one has, it is the one to keep.
            alike += [pair for pair in ((first, second), (second, first)) if not pair[0].checks]
    return Comparison(opposed, alike)


def compare_once(recipes: Sequence[Recipe], cache_folder: Path) -> Comparison:
    """Keeps the answer until a Recipe changes. The file holds positions, and none of their text."""
    file, digest = cache_folder / _FILE, digest_of("".join(map(recipe_digest, recipes)).encode())
    with suppress(OSError, ValueError, KeyError):
        kept = json.loads(file.read_bytes())[digest]
        return Comparison(*([(recipes[a], recipes[b]) for a, b in pairs] for pairs in kept))
    cache_folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    comparison = compare(recipes, _wording_keys(recipes, cache_folder / _KEYS_FILE))
    positions = {recipe.id: position for position, recipe in enumerate(recipes)}
    kept = [[(positions[a.id], positions[b.id]) for a, b in pairs] for pairs in comparison]
    file.write_text(json.dumps({digest: kept}), "utf-8")
    return comparison


def _wording_keys(recipes: Sequence[Recipe], file: Path) -> list[list[int]]:
    """Reading the sentences is most of the work, so it is done only for a Recipe that changed."""
    from stillroom.evolution.wording_pairs import keys_of

    known: dict[str, list[int]] = {}
    with suppress(OSError, ValueError, TypeError):
        known = dict(json.loads(file.read_bytes()))
    keys = [known.get(recipe_digest(recipe)) or keys_of(recipe) for recipe in recipes]
    file.write_text(json.dumps(dict(zip(map(recipe_digest, recipes), keys, strict=True))), "utf-8")
    return keys


def _checked_twice(recipes: Iterable[Recipe]) -> Iterator[Pair]:
    checked = [(recipe, meanings_of(recipe)) for recipe in recipes if recipe.checks]
    holders: dict[Hashable, list[tuple[Recipe, frozenset[Hashable]]]] = defaultdict(list)
    for recipe, meanings in checked:
        for meaning in meanings:
            holders[meaning, frozenset(recipe.applies_to)].append((recipe, meanings))
    for recipe, meanings in checked:
        for patterns in dict.fromkeys((frozenset(recipe.applies_to), frozenset[str]())):
            for other, theirs in holders[min(meanings, key=repr), patterns][:_MOST_TRIED]:
                if other is not recipe and meanings <= theirs:
                    yield recipe, other
