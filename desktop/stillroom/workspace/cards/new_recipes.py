"""The Change behind a card that adds a Recipe, whoever proposes it."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import PurePosixPath

from stillroom.core.change import Change, FileEdit
from stillroom.core.proposals import Proposal, card_id
from stillroom.core.redaction import redact_all
from stillroom.core.text import encode
from stillroom.recipes.recipe import Recipe
from stillroom.recipes.writing import free_path, recipe_text
from stillroom.workspace.knowledge.shelf import Shelf


class NewRecipes:
    """Gives each new Recipe a file that no other Recipe, and no other card, has."""

    def __init__(self, shelf: Shelf, other_cards: Iterable[Proposal]) -> None:
        paths = (path for proposal in other_cards for path in proposal.change.paths)
        self._taken_ids = shelf.taken_ids() | {PurePosixPath(path).stem for path in paths}

    def change(self, key: str, recipe: Recipe) -> Change:
        path = free_path(recipe.title, self._taken_ids)
        self._taken_ids.add(PurePosixPath(path).stem)
        text = recipe_text(replace(recipe, card=card_id(key)))
        return Change(f'Add "{recipe.title}"', (FileEdit(path, None, encode(text)),))


def without_secrets(recipe: Recipe) -> Recipe:
    return Recipe.from_dict(redact_all(asdict(recipe)))
