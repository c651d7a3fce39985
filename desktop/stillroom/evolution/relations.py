"""Typed relations between Recipes: those that their files declare, and those that follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from stillroom.evolution.check_pairs import Pair
from stillroom.evolution.comparison import Comparison
from stillroom.evolution.reach import Reach
from stillroom.recipes.recipe import RELATIONS, Recipe

_MOST_DERIVED = 4
_FROM_THE_OTHER_SIDE = {"depends_on": "needed_by", "replaces": "replaced_by"}


@dataclass(frozen=True)
class Link:
    """`kind` is one of `RELATIONS`, `needed_by` or `replaced_by`.

    `why` is empty for a link that a file declares. `title` is empty if there is no such Recipe.
    """

    kind: str
    id: str
    title: str
    why: str = ""


class Relations:
    """Among the Recipes of one moment. `comparison` is of the active ones."""

    def __init__(self, recipes: Sequence[Recipe], comparison: Comparison, reach: Reach) -> None:
        self._recipes = recipes
        self._active = [recipe for recipe in recipes if recipe.is_active]
        self._by_id = {recipe.id.casefold(): recipe for recipe in recipes}
        self._comparison = comparison
        self._reach = reach

    def named(self, recipe_id: str) -> Recipe | None:
        return self._by_id.get(recipe_id.casefold())

    def declared(self, kind: str) -> list[Pair]:
        """Each Recipe with each other one that it names under the key."""
        pairs = ((each, self.named(name)) for each in self._recipes for name in getattr(each, kind))
        return [(recipe, other) for recipe, other in pairs if other and other is not recipe]

    def successor(self, recipe: Recipe) -> Recipe | None:
        """The active Recipe at the end of a chain of `replaces`. A circle has none."""
        chain = [recipe]
        while following := self._replaced_by.get(chain[-1].id):
            if following in chain:
                return None
            chain.append(following)
        return next((each for each in reversed(chain[1:]) if each.is_active), None)

    @cached_property
    def contradictions(self) -> list[Pair]:
        """Pairs of active Recipes that speak of the same files, each pair once."""
        declared = [pair for pair in self.declared("conflicts") if all(r.is_active for r in pair)]
        found = (*declared, *self._comparison.opposed)
        pairs = {frozenset((a.id, b.id)): (a, b) for a, b in found}
        return [pair for pair in pairs.values() if self._reach.overlap(*pair)]

    @cached_property
    def redundancies(self) -> list[Pair]:
        """Each is a Recipe, and one to which it adds nothing. Equals come both ways round."""
        opposed = {frozenset((a.id, b.id)) for a, b in self.contradictions}
        return [
            (spare, kept)
            for spare, kept in self._comparison.alike
            if frozenset((spare.id, kept.id)) not in opposed and self._stands_for(kept, spare)
        ]

    def links(self, recipe: Recipe) -> list[Link]:
        """In both directions, with the declared ones first."""
        links: dict[tuple[str, str], Link] = {}
        for link in (*self._declared_links(recipe), *self._derived_links(recipe)):
            if link.kind != "related" or all(known != link.id for _, known in links):
                links.setdefault((link.kind, link.id), link)
        return list(links.values())

    @cached_property
    def _replaced_by(self) -> dict[str, Recipe]:
        pairs = sorted(self.declared("replaces"), key=lambda pair: pair[0].is_active)
        return {old.id: new for new, old in pairs}

    def _stands_for(self, kept: Recipe, spare: Recipe) -> bool:
        if spare.checks:
            return self._reach.includes(kept, spare)
        return set(kept.applies_to) in (set(), set(spare.applies_to))

    def _declared_links(self, recipe: Recipe) -> Iterator[Link]:
        for kind in RELATIONS:
            for name in getattr(recipe, kind):
                if (other := self.named(name)) is not recipe:
                    yield Link(kind, other.id, other.title) if other else Link(kind, name, "")
            for other, named in self.declared(kind):
                if named is recipe:
                    yield Link(_FROM_THE_OTHER_SIDE.get(kind, kind), other.id, other.title)

    def _derived_links(self, recipe: Recipe) -> Iterator[Link]:
        for kind, pairs, why in (
            ("conflicts", self.contradictions, "They ask for opposite things."),
            ("related", self.redundancies, "They say the same."),
        ):
            for first, second in pairs:
                if first is recipe or second is recipe:
                    other = second if first is recipe else first
                    yield Link(kind, other.id, other.title, why)
        cited = {source.path for source in recipe.sources}
        sharing = [
            (shared, other)
            for other in self._active
            if other is not recipe and (shared := cited & {each.path for each in other.sources})
        ]
        for shared, other in sorted(sharing, key=lambda each: -len(each[0]))[:_MOST_DERIVED]:
            yield Link("related", other.id, other.title, f"Both cite {min(shared)}.")
