"""Keeps Reverse Guard's findings current, checking only the Recipes that a change concerns."""

import threading
from collections.abc import Iterable, Mapping, Sequence

from stillroom.core.change import Change, FileEdit
from stillroom.core.errors import DamagedCacheError, FormatError, NotFoundError
from stillroom.core.progress import Progress, no_progress
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals
from stillroom.core.storage.cache import surviving_damage
from stillroom.core.text import decode, encode
from stillroom.evolution.drift import Checked, Mend, recipe_digest
from stillroom.evolution.drift_store import DriftStore
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.edits import entry_of
from stillroom.workspace.knowledge.knowledge import Knowledge

ORIGIN = "evolution"


class Drifting:
    def __init__(
        self, project: Project, tree: SourceTree, knowledge: Knowledge, proposals: Proposals
    ) -> None:
        self._tree = tree
        self._knowledge = knowledge
        self._proposals = proposals
        self._store = DriftStore(project.cache_folder)
        self._lock = threading.Lock()

    def review(self, progress: Progress = no_progress) -> list[str]:
        """Returns the ids of the Recipes that it evaluated. If cancelled, it stores nothing."""
        with self._lock:
            return surviving_damage(lambda: self._review(progress))

    def standing(self) -> Mapping[str, Checked]:
        """What the last review found, for the active Recipes that have not been edited since."""
        return {recipe.id: checked for recipe, checked in self._standing()}

    def cards(self) -> list[Proposal]:
        """The cards that are due. It files nothing."""
        cards = (self._card(recipe, each.mend) for recipe, each in self._standing() if each.mend)
        return [card for card in cards if card]

    def close(self) -> None:
        self._store.close()

    def _standing(self) -> list[tuple[Recipe, Checked]]:
        try:
            stored = self._store.checked()
        except DamagedCacheError:
            self.review()
            stored = self._store.checked()
        return [
            (recipe, stored[recipe.id][1])
            for recipe in self._knowledge.shelf().active_recipes
            if recipe.id in stored and stored[recipe.id][0] == recipe_digest(recipe)
        ]

    def _review(self, progress: Progress) -> list[str]:
        from stillroom.evolution.drift_review import DriftReview

        shelf = self._knowledge.shelf()
        cards = [card for card in self._proposals.all() if card.kind == "recipe.add"]
        accepted = {recipe.card for recipe in shelf.recipes}
        waiting = [card for card in cards if card.id not in accepted and card.origin != "imported"]
        if not shelf.active_recipes and not waiting:
            return []
        review = DriftReview(self._tree, self._store, progress)
        return review.run(shelf.active_recipes, _Drafts(cards), _Drafts(waiting).recipes())

    def _card(self, recipe: Recipe, mend: Mend) -> Proposal | None:
        """None if the file has just gone, or is written in a way that cannot be revised."""
        from stillroom.recipes.writing import revised_text

        try:
            before = self._knowledge.content_of(recipe.path)
            after = encode(revised_text(decode(before), recipe, mend.revised), like=before)
        except (NotFoundError, FormatError):
            return None
        return Proposal(
            key=f"drift:{recipe.id}:{mend.kind}",
            kind=mend.kind,
            origin=ORIGIN,
            title=mend.title,
            reason=mend.cause.reason,
            change=Change(mend.title, (FileEdit(recipe.path, before, after),)),
            evidence=mend.cause.evidence,
            score=mend.score,
            about=(recipe.id,),
            trigger=mend.cause.trigger.value,
            grounds=mend.grounds,
        )


class _Drafts:
    """The Recipes that cards hold, read only when asked for."""

    def __init__(self, cards: Sequence[Proposal]) -> None:
        self._cards = {card.id: card for card in cards}

    def recipes(self) -> Iterable[Recipe]:
        entries = (entry_of(card.change) for card in self._cards.values())
        return (entry for entry in entries if isinstance(entry, Recipe))

    def __call__(self, recipe: Recipe) -> tuple[int, int] | None:
        """The places that followed and broke a Recipe on its card, if it still asks the same."""
        from stillroom.evolution.drift_review import demand_of

        card = self._cards.get(recipe.card)
        if card is None or card.support is None:
            return None
        drafted = entry_of(card.change)
        if not isinstance(drafted, Recipe) or demand_of(drafted) != demand_of(recipe):
            return None
        return card.support.follows, card.support.sites - card.support.follows
