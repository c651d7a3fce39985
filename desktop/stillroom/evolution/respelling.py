"""Rewrites a Recipe for places that moved and names that changed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError
from stillroom.core.globs import expand_braces
from stillroom.recipes.recipe import Recipe

# A name like this is no word of a sentence.
_CODE_LIKE = re.compile(r".*[_./\d]|.+[A-Z]")


def respelled(recipe: Recipe, spellings: Mapping[str, str]) -> Recipe:
    """`spellings` gives the new form of each path, module or name. `sources` is left alone."""
    if not spellings:
        return recipe
    speller = _Speller(spellings)
    return replace(
        recipe,
        title=speller.prose(recipe.title),
        when=speller.prose(recipe.when),
        do=speller.prose(recipe.do),
        dont=speller.prose(recipe.dont),
        body=speller.prose(recipe.body),
        applies_to=tuple(each for old in recipe.applies_to for each in speller.patterns(old)),
        checks=tuple(map(speller.check, recipe.checks)),
    )


class _Speller:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = spellings
        longest_first = sorted(spellings, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_as_a_whole, longest_first)))

    def code(self, text: str) -> str:
        return self._pattern.sub(lambda old: self._spellings[old[0]], text)

    def prose(self, text: str) -> str:
        def spell(old: re.Match[str]) -> str:
            is_quoted = text.count("`", 0, old.start()) % 2
            is_code = is_quoted or _CODE_LIKE.match(old[0]) or text.startswith("/", old.end())
            return self._spellings[old[0]] if is_code else old[0]

        return self._pattern.sub(spell, text)

    def patterns(self, pattern: str) -> list[str]:
        """Braces are spelled out only if they hide a place that moved."""
        plain = [self.code(each) for each in expand_braces(pattern)]
        written = self.code(pattern)
        return [written] if expand_braces(written) == plain else plain

    def check(self, check: Mapping[str, Any]) -> Mapping[str, Any]:
        revised = {key: self._value(key.lower(), value) for key, value in check.items()}
        try:
            parse_check(revised)
        except FormatError:
            return check
        return revised

    def _value(self, key: str, value: Any) -> Any:
        if key in ("each", "language", "tests", "in", "query", "inside", "form"):
            return value
        if isinstance(value, Mapping):
            is_project = key in ("passes", "fails")
            return {
                self.code(name) if is_project else name: self._value(name, inner)
                for name, inner in value.items()
            }
        if isinstance(value, list | tuple):
            return [self._value(key, each) for each in value]
        if not isinstance(value, str):
            return value
        return self.prose(value) if key == "message" else self.code(value)


def _as_a_whole(old: str) -> str:
    """Not as a part of a longer name, nor as the end of a longer path."""
    return rf"(?<![\w$-])(?<![\w*]/){re.escape(old)}(?![\w$-])"
