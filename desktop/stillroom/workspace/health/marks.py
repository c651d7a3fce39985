"""Which Recipes were decaying at the last look, for a search that has no time to work it out."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from stillroom.core.known_files import digest_of
from stillroom.recipes.recipe import Recipe

_FILE = "decaying-1.txt"


class Decaying:
    """Holds digests, so a Recipe that has been edited since is not in it, and neither is a word."""

    def __init__(self, cache_folder: Path) -> None:
        self._file = cache_folder / _FILE

    def __bool__(self) -> bool:
        return bool(self._marks)

    def __contains__(self, recipe: Recipe) -> bool:
        return bool(self) and _mark(recipe) in self._marks

    def replace(self, recipes: Iterable[Recipe]) -> None:
        marks = set(map(_mark, recipes))
        if marks != self._marks:
            self._file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._file.write_bytes(b"\n".join(sorted(marks)))
            self._marks = marks

    @cached_property
    def _marks(self) -> set[bytes]:
        try:
            return set(self._file.read_bytes().split())
        except FileNotFoundError:
            return set()


def _mark(recipe: Recipe) -> bytes:
    return digest_of(ascii(recipe).encode()).encode()
