"""The rules that ship with Stillroom, in `resources/rules/`. They catch only likely bugs."""

from collections.abc import Iterable
from functools import cache

from stillroom.core.bundled import bundled
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES


def builtin_rules(languages: Iterable[str] = LANGUAGES) -> list[Recipe]:
    """The rules for these languages. An id holds a `/`, which a Recipe's never does."""
    # A language that shares another's adapter, as TypeScript does, shares its rules too.
    files = {file for name in languages for file in (name, LANGUAGES[name].adapter)}
    return [rule for file in sorted(files) for rule in _rules_in(file)]


def is_builtin(rule_id: str) -> bool:
    return "/" in rule_id


@cache
def _rules_in(name: str) -> tuple[Recipe, ...]:
    file = bundled(f"resources/rules/{name}.yaml")
    if not file.exists():
        return ()
    import yaml

    return tuple(
        Recipe(
            id=f"{name}/{rule['id']}",
            title=rule["title"],
            do=rule["do"],
            checks=tuple(rule["checks"]),
        )
        for rule in yaml.load(file.read_bytes(), yaml.CSafeLoader)
    )
