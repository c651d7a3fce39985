"""Which Recipe goes in which rule file, so that each client meets it as seldom as can be."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from stillroom.core.path_guard import real_path
from stillroom.delivery.budgets import Budgets, Channel, Portion, tokens_in
from stillroom.delivery.clients import Client, RuleLayout
from stillroom.delivery.fitting import Detail, fit, ranked
from stillroom.delivery.readers import readers_of
from stillroom.delivery.rule_files import rule_place
from stillroom.delivery.rule_text import NOTICE, OPENING, file_head, full_entry, topic_of
from stillroom.delivery.scopes import client_globs, scope_name
from stillroom.recipes.recipe import Recipe

_TITLE = "Project conventions"


class RulePlan:
    """`texts` holds each file, or its block, by path."""

    def __init__(
        self, root: Path, targets: Sequence[Client], recipes: Sequence[Recipe], budgets: Budgets
    ) -> None:
        self.texts: dict[str, str] = {}
        self.portions: list[Portion] = []
        self._recipes = ranked(recipes)
        self._globs = {recipe.id: client_globs(recipe.applies_to) for recipe in self._recipes}
        self._budgets = budgets
        self._linked_readers: dict[str, set[str]] = {}

        places = {client.id: rule_place(root, client) for client in targets}
        layouts = {name: place for name, place in places.items() if isinstance(place, RuleLayout)}
        # Clients share a block if they name one file, or if one's file links to the other's.
        sharers = defaultdict(list)
        for name, place in places.items():
            if isinstance(place, str):
                sharers[real_path(root, place) or place].append(name)
        for names in sharers.values():
            path = str(places[names[0]])
            self._linked_readers[path] = set(names).union(
                *(readers_of(str(places[name])) for name in names)
            )
            self._add_block(path, names)
        # Of two folders that are one through a link, the first client's files stand.
        filled = set()
        for name, layout in layouts.items():
            if (main := real_path(root, layout.path()) or name) not in filled:
                filled.add(main)
                self._add_files(name, layout)

    def readers_of(self, path: str) -> set[str]:
        return {*readers_of(path), *self._linked_readers.get(path, ())}

    def _add_block(self, path: str, clients: Sequence[str]) -> None:
        """The index spells out the scoped rules, since these clients have no other file."""
        recipes = [recipe for recipe in self._recipes if not set(clients) <= set(recipe.read_by)]
        head = f"<!-- Generated {NOTICE}\n## {_TITLE}\n\n"
        text, always = self._always(path, head, recipes, Detail.FULL)
        self.portions.append(always)
        if rest := [recipe for recipe in recipes if recipe.id not in always.in_full]:
            head = "\n### Index of further conventions\n"
            budget = self._budgets.index_tokens
            index, portion = fit(Channel.INDEX, path, head, rest, budget, Detail.SCOPED_IN_FULL)
            text += index
            self.portions.append(portion)
        self.texts[path] = text.removesuffix("\n")

    def _add_files(self, client: str, layout: RuleLayout) -> None:
        borrowed = [portion for portion in self.portions if client in self.readers_of(portion.path)]
        # An index is no stand-in for a file that arrives just as its paths are touched.
        known = {i for p in borrowed if p.channel is not Channel.INDEX for i in p.in_full}
        due = [recipe for recipe in self._recipes if client not in recipe.read_by]
        recipes = [recipe for recipe in due if recipe.id not in known]

        head = f"{file_head(layout.always, _TITLE)}# {_TITLE}\n\n"
        detail = Detail.FULL if layout.topic else Detail.BOTH
        needs_own = not any(portion.channel is Channel.ALWAYS for portion in borrowed)
        if not needs_own and not layout.topic:
            _, alone = self._always(layout.path(), head, due, detail)
            needs_own = not _says_as_much(borrowed, alone)
        if needs_own:
            self.texts[layout.path()], always = self._always(layout.path(), head, recipes, detail)
            self.portions.append(always)
            recipes = [recipe for recipe in recipes if recipe.id not in always.in_full]

        by_scope = defaultdict(list)
        for recipe in recipes:
            by_scope[self._globs[recipe.id]].append(recipe)
        unscoped = by_scope.pop((), [])
        for globs, members in by_scope.items():
            self._add_scope(layout, globs, members)
        if unscoped and layout.topic:
            self._add_topics(layout, unscoped)

    def _always(
        self, path: str, head: str, recipes: Sequence[Recipe], detail: Detail
    ) -> tuple[str, Portion]:
        unscoped = [recipe for recipe in recipes if not self._globs[recipe.id]]
        head += OPENING + ("\nFollow these rules:\n" if unscoped else "")
        budget, most = self._budgets.always_tokens, self._budgets.always_rules
        return fit(Channel.ALWAYS, path, head, unscoped, budget, detail, most)

    def _add_scope(
        self, layout: RuleLayout, globs: Sequence[str], recipes: Sequence[Recipe]
    ) -> None:
        path, title = layout.path(scope_name(globs)), f"{_TITLE} for these paths"
        head = f"{file_head(layout.paths, title, globs)}# {title}\n"
        budget = min(self._budgets.path_tokens, layout.max_tokens or self._budgets.path_tokens)
        self.texts[path], portion = fit(Channel.PATHS, path, head, recipes, budget, Detail.BOTH)
        self.portions.append(portion)

    def _add_topics(self, layout: RuleLayout, recipes: Sequence[Recipe]) -> None:
        """A file for each Recipe, which the agent loads when its description fits the task."""
        budget, spent = self._budgets.topic_tokens, 0
        given, left_out = [], []
        for recipe in recipes:
            topic = topic_of(recipe)
            if spent + tokens_in(topic) > budget:
                left_out.append(recipe.id)
                continue
            spent += tokens_in(topic)
            given.append(recipe.id)
            path = layout.path(f"topic-{scope_name([recipe.id])}")
            self.texts[path] = f"{file_head(layout.topic, topic)}\n{full_entry(recipe)}"
        path = layout.path("topic-*")
        self.portions.append(
            Portion(Channel.TOPICS, path, spent, budget, tuple(given), left_out=tuple(left_out))
        )


def _says_as_much(borrowed: Sequence[Portion], own: Portion) -> bool:
    in_full = {recipe_id for portion in borrowed for recipe_id in portion.in_full}
    named = in_full.union(*(portion.by_title for portion in borrowed))
    return in_full.issuperset(own.in_full) and named.issuperset(own.by_title)
