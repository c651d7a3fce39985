"""A Recipe brought up to date with what has moved, and what of it could not be found."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import islice

from stillroom.core.proposals import Evidence
from stillroom.evolution.definitions import split_symbol
from stillroom.evolution.drift_code import Code
from stillroom.evolution.fates import Fate, Fates, in_project
from stillroom.evolution.mentions import Mentions
from stillroom.evolution.moves import Moves
from stillroom.evolution.named_places import Modules, pattern_places
from stillroom.evolution.pasts import Pasts
from stillroom.evolution.respelling import respelled
from stillroom.evolution.versions import quoted_versions, raised
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of


class Mending:
    """`mended` still cites what is `lost`. `changes` says in words how it differs."""

    def __init__(
        self,
        recipe: Recipe,
        code: Code,
        pasts: Pasts,
        moves: Moves,
        fates: Fates,
        modules: Modules,
        mentions: Mentions,
    ) -> None:
        self._code = code
        self._moves = moves
        self._modules = modules
        self._spellings: dict[str, str] = {}
        self.changes: list[str] = []
        self.evidence: list[Evidence] = []
        # The importer follows the file that a rule came from, and to delete that is to tidy up.
        sources = () if recipe.imported else recipe.sources
        self.cited = {each: fates.of(cited) for each in sources if (cited := in_project(each))}
        self.named = [fates.of(source) for source in modules.named_by(recipe)]
        self.lost = [s for s, fate in self.cited.items() if not fate.now]
        self.mentioned = list(map(fates.of, self._mentioned(recipe, mentions)))
        self.places = pattern_places(recipe)
        self.lost_places = []
        # The cited files that must be remembered as they were, since a number in them has changed.
        self.outdated: set[str] = set()
        for place in sorted(place for place in self.places if not code.has(place)):
            if new := moves.place(place):
                self._spellings[place] = new
                self.changes.append(f"{place} moved to {new}.")
            elif place in code.seen or pasts.files_in(place) or any(pasts.of(place)):
                self.lost_places.append(place)
        self._new_homes = self._homes_of_the_mentioned()
        self._spellings |= self._new_homes
        for fate in self.fates:
            self._follow(fate)
        self._follow_versions(recipe, pasts)
        now = map(self._source_now, recipe.sources)
        self.mended = replace(respelled(recipe, self._spellings), sources=tuple(dict.fromkeys(now)))

    @property
    def fates(self) -> list[Fate]:
        return [*self.cited.values(), *self.named, *self.mentioned]

    def _mentioned(self, recipe: Recipe, mentions: Mentions) -> list[Source]:
        """What its text names and nothing else of it does. Checks speak for themselves."""
        cited = [fate.cited for fate in self.cited.values()]
        named = mentions.places(recipe)
        places = [
            place
            for place in named
            if all(place != each.path for each in (*cited, *recipe.sources))
            # A text that names both ends of a move is telling of it.
            and (self._code.has(place) or self._moves.place(place) not in named)
        ]
        files = [] if recipe.checks else [*places, *(e.path for e in cited if not e.symbol)]
        return [*map(Source, places), *mentions.symbols(recipe, set(files))]

    def _homes_of_the_mentioned(self) -> dict[str, str]:
        """A file that was named for what it defines is replaced, once all of that has left."""
        homes: dict[str, set[str]] = defaultdict(set)
        for old, new in self.mentioned:
            if old.symbol and new:
                homes[old.path].add(new.path)
        return {old: new.pop() for old, new in homes.items() if len(new) == 1 and old not in new}

    def _source_now(self, source: Source) -> Source:
        fate = self.cited.get(source)
        if fate and fate.holds and not fate.cited.symbol and fate.cited.path in self._new_homes:
            return Source(self._new_homes[fate.cited.path])
        return fate.now if fate and fate.now and not fate.holds else source

    def _follow(self, fate: Fate) -> None:
        old, new = fate
        if new is None or fate.holds:
            return
        self._respell(old, new)
        change = self._in_words(old, new)
        if change not in self.changes and not self._went_with_its_folder(old, new):
            self.changes.append(change)
        if new.path in self._code.files:
            found = self._code.outline(new.path).find(new.symbol, new.line) if new.symbol else None
            self.evidence.append(self._code.evidence(new.path, found.line if found else new.line))

    def _respell(self, old: Source, new: Source) -> None:
        old_name, new_name = split_symbol(old.symbol)[1], split_symbol(new.symbol)[1]
        old_module, new_module = map(self._modules.name_of, (old.path, new.path))
        is_file_move = not self._code.has(old.path)
        if is_file_move:
            self._spellings.setdefault(old.path, self._moves.place(old.path) or new.path)
        if old_module != new_module and old_module and new_module:
            if is_file_move and not self._modules.exists(old_module):
                self._spellings.setdefault(old_module, new_module)
            elif old_name:
                self._spellings[f"from {old_module} import {old_name}"] = (
                    f"from {new_module} import {new_name}"
                )
            if old_name:
                self._spellings[f"{old_module}.{old_name}"] = f"{new_module}.{new_name}"
        if old_name != new_name:
            self._spellings[old_name] = new_name

    def _in_words(self, old: Source, new: Source) -> str:
        if split_symbol(old.symbol)[1] != split_symbol(new.symbol)[1]:
            where = f"in {old.path}" if old.path == new.path else f"and moved to {new.path}"
            return f"{old.symbol} was renamed to {new.symbol} {where}."
        if not self._code.has(old.path) and self._moves.place(old.path) == new.path:
            return f"{old.path} moved to {new.path}."
        return f"{old.symbol} moved from {old.path} to {new.path}."

    def _went_with_its_folder(self, old: Source, new: Source) -> bool:
        return old.symbol == new.symbol and any(
            old.path.startswith(f"{folder}/") and new.path == now + old.path.removeprefix(folder)
            for folder, now in self._spellings.items()
        )

    def _follow_versions(self, recipe: Recipe, pasts: Pasts) -> None:
        quoted = quoted_versions(recipe) if not recipe.checks else None
        for cited in (fate.cited for fate in self.cited.values() if fate.holds):
            if not quoted or not cited.line or language_of(cited.path):
                continue
            now = self._code.content(cited.path)
            before = (p.content for p in islice(pasts.of(cited.path), 4) if p.content != now)
            change = next(filter(None, (raised(quoted, cited.line, b, now) for b in before)), None)
            # The Recipe may have been written after the change, and name both.
            if change and not re.search(rf"\b{re.escape(change[1])}\b", recipe.title):
                old, self._spellings[change[0]], line = change
                self.outdated.add(cited.path)
                self.changes.append(f"{cited.path} now says {change[1]}, where it said {old}.")
                self.evidence.append(self._code.evidence(cited.path, line))
