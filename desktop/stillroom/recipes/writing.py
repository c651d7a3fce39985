"""The text and the path of a new Recipe, and revisions of an existing one."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import asdict
from itertools import count
from typing import Any

from stillroom.core.formats.rewriting import rewrite, write_document
from stillroom.core.layout import RECIPES_FOLDER
from stillroom.recipes.recipe import RELATIONS, Recipe

# In characters, of which a file name can hold 63 in any script.
_MAX_ID_LENGTH = 56


def recipe_text(recipe: Recipe) -> str:
    return write_document(_front_matter(recipe), recipe.body)


def revised_text(text: str, before: Recipe, after: Recipe) -> str:
    """`text`, which reads as `before`, with only the fields that differ in `after` rewritten."""
    old, new = _front_matter(before), _front_matter(after)
    changed = {key: value for key, value in new.items() if value != old[key]}
    return rewrite(text, changed, after.body)


def free_path(title: str, taken_ids: Container[str]) -> str:
    """A path named after the title. `taken_ids` are in lower case, as some disks ignore case."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", title).lower().replace("'", ""))
    name = "-".join(words) or "recipe"
    if len(name) > _MAX_ID_LENGTH:
        name = name[: _MAX_ID_LENGTH + 1].rsplit("-", 1)[0]
    candidates = (name if number == 1 else f"{name}-{number}" for number in count(1))
    recipe_id = next(candidate for candidate in candidates if candidate not in taken_ids)
    return f"{RECIPES_FOLDER}/{recipe_id}.md"


def _front_matter(recipe: Recipe) -> dict[str, Any]:
    sources = [
        {key: value for key, value in asdict(source).items() if value} for source in recipe.sources
    ]
    values = {
        "title": recipe.title,
        "kind": recipe.kind,
        "state": recipe.state,
        "priority": recipe.priority,
        "applies_to": list(recipe.applies_to),
        "when": recipe.when,
        "do": recipe.do,
        "dont": recipe.dont,
        "sources": sources,
        "checks": [dict(check) for check in recipe.checks],
        **{key: list(getattr(recipe, key)) for key in RELATIONS},
        "card": recipe.card,
        "read_by": list(recipe.read_by),
        "imported": recipe.imported,
    }
    return {key: value or None for key, value in values.items()}
