"""A check that is written by hand is never "saved" here, so Guard runs its examples."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from stillroom import __version__
from stillroom.core.errors import RefusedError
from stillroom.core.known_files import digest_of
from stillroom.guard.builtin import is_builtin
from stillroom.guard.guard import Guard
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe


class ExampleChecks:
    """A check that has held to its examples once is remembered, and costs no parsing again."""

    def __init__(self, guard: Guard, cache_folder: Path) -> None:
        self._guard = guard
        self._sound = cache_folder / "sound-checks"

    def failures(self, recipes: Iterable[Recipe]) -> tuple[Finding, ...]:
        return tuple(
            Finding(recipe.id, recipe.path, 1, "uncertain", failure, "")
            for recipe in recipes
            if not is_builtin(recipe.id)
            for check in recipe.checks
            if (failure := self._failure(check))
        )

    def _failure(self, check: Mapping[str, Any]) -> str:
        if {"passes", "fails"}.isdisjoint(key.lower() for key in check):
            return ""
        mark = self._sound / digest_of(json.dumps([__version__, check]).encode())
        if not mark.exists():
            try:
                self._guard.verify_examples(check)
            except RefusedError as refusal:
                return str(refusal)
            self._sound.mkdir(parents=True, exist_ok=True)
            mark.touch()
        return ""
