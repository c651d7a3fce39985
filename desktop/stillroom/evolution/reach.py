"""Which of the project's files a Recipe speaks of."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Scope
from stillroom.core.layout import OUR_FOLDER
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of

_EVERYWHERE = Scope((), "include", (), ())


class Reach:
    """Make one for each review. It lists the project only if the patterns alone cannot answer."""

    def __init__(self, list_files: Callable[[], Sequence[str]]) -> None:
        self._list_files = list_files
        self._within: dict[Scope, frozenset[str]] = {}

    def files(self, recipe: Recipe) -> frozenset[str]:
        return frozenset().union(*map(self._files_in, scopes_of(recipe)))

    def overlap(self, first: Recipe, second: Recipe) -> bool:
        ours, theirs = scopes_of(first), scopes_of(second)
        if ours & theirs or _EVERYWHERE in ours | theirs:
            return True
        return not self.files(first).isdisjoint(self.files(second))

    def includes(self, wide: Recipe, narrow: Recipe) -> bool:
        """Whether `wide` speaks of every file that `narrow` does, now or later."""
        return all(
            any(_includes(ours, theirs) for ours in scopes_of(wide)) for theirs in scopes_of(narrow)
        )

    @cached_property
    def _languages(self) -> dict[str, str]:
        return dict(_with_languages(self._list_files()))

    def _files_in(self, scope: Scope) -> frozenset[str]:
        if scope not in self._within:
            files = self._languages.items()
            self._within[scope] = frozenset(p for p, name in files if scope.covers(p, name))
        return self._within[scope]


def scopes_of(recipe: Recipe) -> set[Scope]:
    checks = map(parse_check, recipe.checks)
    scopes = {Scope(each.languages, each.tests, each.paths, recipe.applies_to) for each in checks}
    return scopes or {_EVERYWHERE._replace(applies_to=recipe.applies_to)}


def _includes(wide: Scope, narrow: Scope) -> bool:
    has_languages = bool(narrow.languages) and set(narrow.languages) <= set(wide.languages)
    return (
        (not wide.languages or has_languages)
        and wide.tests in ("include", narrow.tests)
        and set(wide.paths) in (set(), set(narrow.paths))
        and set(wide.applies_to) in (set(), set(narrow.applies_to))
    )


def _with_languages(paths: Sequence[str]) -> Iterator[tuple[str, str]]:
    for path in paths:
        if not path.startswith(f"{OUR_FOLDER}/"):
            language = language_of(path)
            yield path, language.name if language else ""
