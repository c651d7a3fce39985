"""The code that a Recipe names only in its text, as one in plain Markdown does."""

import posixpath
import re
from collections.abc import Collection
from functools import cached_property

from stillroom.evolution.definitions import mentions, split_symbol
from stillroom.evolution.drift_code import Code, folders_of
from stillroom.evolution.pasts import Pasts
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of

_FENCED = re.compile(r"^(```|~~~).*?(?:^\1|\Z)", re.MULTILINE | re.DOTALL)
_PATH = re.compile(r"(?<![\w/.:@~-])(?:\./)?([\w.-]+(?:/[\w.-]*)+|(?<=`)[\w-]+\.\w+(?=`))")
_NAME = re.compile(r"`@?([A-Za-z_][\w.]*\w)(?:\([^`]*\))?`")
# To the end of the sentence. What a Recipe warns against may well go, and the Recipe hold.
_WARNING = re.compile(
    r"(?:\b(?:not|no|never|instead of|rather than|avoid|deprecated|removed)|n['\u2019]t)\b"
    r".*?(?=[.;](?:\s|$)|$)",
    re.IGNORECASE | re.MULTILINE,
)


class Mentions:
    """Only what the project has, or had of late, is a mention. The rest is just words."""

    def __init__(self, code: Code, pasts: Pasts) -> None:
        self._code = code
        self._pasts = pasts

    def places(self, recipe: Recipe) -> list[str]:
        return sorted(paths_in(recipe).intersection(self._known))

    def symbols(self, recipe: Recipe, paths: Collection[str]) -> list[Source]:
        """Those that it names as code, and that one of these files defines or did."""
        names = sorted({split_symbol(name)[1] for name in _NAME.findall(_advice(recipe))})
        return [
            Source(path, None, name)
            for path in sorted(filter(language_of, paths))
            for name in names
            if self._has_defined(path, name)
        ]

    @cached_property
    def _known(self) -> set[str]:
        files = {*self._code.seen, *self._pasts.vanished()}
        return files | folders_of(files)

    def _has_defined(self, path: str, name: str) -> bool:
        code = self._code
        if mentions(code.content(path), name) and code.outline(path).find(name):
            return True
        return any(
            mentions(content, name) and code.outline_of(path, content).find(name)
            for content in self._pasts.lately(path, name)
        )


def paths_in(recipe: Recipe) -> set[str]:
    """Whatever looks like a path, outside its examples and its warnings."""
    return {posixpath.normpath(path.rstrip(".")) for path in _PATH.findall(_advice(recipe))}


def _advice(recipe: Recipe) -> str:
    text = "\n".join([recipe.title, recipe.when, recipe.do, _FENCED.sub("", recipe.body)])
    return _WARNING.sub("", text)
