"""How alike two Recipes are, by their words and their checks. It needs no model."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from stillroom.checks.check import Check, parse_check
from stillroom.memory.statements import stem
from stillroom.recipes.recipe import Recipe
from stillroom.search.terms import STOP_WORDS, is_cjk, terms

# From here on, two Recipes are taken to be about the same thing.
TOO_ALIKE = 0.7

# The same words about other files, or other code, are another rule.
_ELSEWHERE = 0.5
# A name such as `warnings.warn` is one word, or its parts would outweigh the rest of a title.
_WORD = re.compile(r"\w+(?:[./]\w+)*[+#]*")
_FILLERS = STOP_WORDS | {"always", "use", "using", "must", "all", "every", "each", "prefer"}
_DENIAL = re.compile(r"\b(?:never|no|avoid|don['\u2019]?t)\b")
_WILDCARD = re.compile(r"[*?\[{]")
_ENDING = re.compile(r"\*(\.\w+)$")


@dataclass(frozen=True)
class _Profile:
    recipe: Recipe
    checks: tuple[Check, ...]
    # The words of its title, all its words, and what its checks mean. Any one may show a likeness.
    views: tuple[frozenset[str], ...]


def likeness(first: Recipe, second: Recipe) -> float:
    """From 0 to 1. A rule and its denial are alike: they are about the same thing."""
    return _likeness(_profile(first), _profile(second))


def nearest(
    recipe: Recipe, others: Iterable[Recipe], least: float = TOO_ALIKE
) -> tuple[Recipe, float] | None:
    profile = _profile(recipe)
    scored = ((other, _likeness(profile, _profile(other))) for other in others)
    return max((pair for pair in scored if pair[1] >= least), key=lambda p: p[1], default=None)


def look_at_the_same(first: Check, second: Check) -> bool:
    """Whether two checks pick the same sites, whatever they then require."""
    languages = set(first.languages), set(second.languages)
    share_a_language = not all(languages) or not languages[0].isdisjoint(languages[1])
    subjects = [(check.each, check.where, check.pattern) for check in (first, second)]
    fields = [{condition.field for condition in check.require} for check in (first, second)]
    ask_the_same = not all(fields) or not fields[0].isdisjoint(fields[1])
    return share_a_language and subjects[0] == subjects[1] and ask_the_same


def _profile(recipe: Recipe) -> _Profile:
    checks = tuple(map(parse_check, recipe.checks))
    guidance = f"{recipe.do} {recipe.dont}".strip() or recipe.body
    title = _words(recipe.title)
    meanings = frozenset(check.fingerprint for check in checks)
    return _Profile(recipe, checks, (title, title | _words(guidance), meanings))


def _words(text: str) -> frozenset[str]:
    words: set[str] = set()
    for word in _WORD.findall(_DENIAL.sub("not", text.casefold())):
        words.update(terms(word) if any(map(is_cjk, word)) else [word])
    return frozenset(map(stem, words - _FILLERS))


def _likeness(first: _Profile, second: _Profile) -> float:
    overlap = max(
        len(ours & theirs) / len(ours | theirs) if ours else 0.0
        for ours, theirs in zip(first.views, second.views, strict=True)
    )
    return overlap * _ELSEWHERE if overlap and _are_apart(first, second) else overlap


def _are_apart(first: _Profile, second: _Profile) -> bool:
    checks = list(product(first.checks, second.checks))
    if checks and not any(look_at_the_same(*pair) for pair in checks):
        return True
    scopes = list(product(first.recipe.applies_to, second.recipe.applies_to))
    return bool(scopes) and not any(_may_overlap(*pair) for pair in scopes)


def _may_overlap(first: str, second: str) -> bool:
    """Two patterns are known to be apart only if they start or end differently."""
    shorter, longer = sorted((_WILDCARD.split(glob)[0] for glob in (first, second)), key=len)
    endings = {found[1] for glob in (first, second) if (found := _ENDING.search(glob))}
    return longer.startswith(shorter) and len(endings) < 2
