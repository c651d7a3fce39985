"""Passages that say the same, in copies of a file or behind links, as one."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from stillroom.core.known_files import digest_of
from stillroom.importing.passages import Passage
from stillroom.recipes.recipe import Recipe

# What differs between two copies of one rule: bullets, emphasis, full stops and spacing.
_DRESS = re.compile(r"^\s*(?:[-*+]|\d+[.)]|#+)\s+|\*\*|[.。]\s*$|\s+", re.MULTILINE)


@dataclass(frozen=True)
class Twins:
    """The first passage speaks for all."""

    passages: tuple[Passage, ...]
    keys: tuple[str, ...]
    applies_to: tuple[str, ...]
    read_by: frozenset[str]


def fold(passages: Iterable[Passage]) -> list[Twins]:
    groups: dict[tuple[str, ...], list[Passage]] = defaultdict(list)
    headings_by_text: dict[tuple[str, str], list[tuple[str, ...]]] = defaultdict(list)
    for passage in passages:
        text, recipe = text_digest(passage.recipe), passage.recipe
        # Under two different headings of one file, the same words are two rules.
        headings = headings_by_text[passage.file.path, text]
        headings += [] if passage.section.headings in headings else [passage.section.headings]
        # Scopes that exclude cannot be joined.
        apart = recipe.applies_to if any(p.startswith("!") for p in recipe.applies_to) else ()
        groups[text, str(headings.index(passage.section.headings)), *apart].append(passage)

    folded: dict[str, Twins] = {}
    for group in groups.values():
        twins = _twins(group)
        folded.setdefault(twins.keys[0], twins)
    return list(folded.values())


def text_digest(recipe: Recipe) -> str:
    text = _DRESS.sub("", "\n".join((recipe.do, recipe.dont, recipe.body))).casefold()
    text += "".join(map(str, recipe.checks))
    return digest_of(text.encode())[:10]


def _twins(group: list[Passage]) -> Twins:
    # What the team has as well is not personal.
    shared = [passage for passage in group if not passage.file.is_personal] or group
    readers: dict[tuple[str, ...], frozenset[str]] = defaultdict(frozenset)
    for passage in shared:
        readers[passage.recipe.applies_to] |= passage.read_by
    # A client knows the rule only if it reads it for every path that the rule covers.
    scopes = [()] if () in readers else list(readers)
    return Twins(
        passages=tuple({(p.file.path, p.section.line): p for p in shared}.values()),
        keys=tuple(dict.fromkeys(passage.key for passage in (*shared, *group))),
        applies_to=tuple(dict.fromkeys(pattern for scope in scopes for pattern in scope)),
        read_by=frozenset.intersection(*(readers[scope] for scope in scopes)),
    )
