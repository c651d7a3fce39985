"""One search over Recipes, skills and memories."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import count
from typing import TYPE_CHECKING

from stillroom.core.clock import Clock
from stillroom.core.errors import RefusedError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.progress import Progress, no_progress
from stillroom.core.project import Project
from stillroom.core.storage.cache import surviving_damage
from stillroom.memory.memory import Memory
from stillroom.memory.store import MemoryStore
from stillroom.memory.usage import Usage
from stillroom.search.models import has_choice
from stillroom.workspace.health.marks import Decaying
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.search.indexing import MEMORY, RECIPES, Indexing
from stillroom.workspace.search.provider_meaning import ProviderMeaning
from stillroom.workspace.search.results import Hit, IndexStatus, Results, Why
from stillroom.workspace.search.tie_breakers import DECAY_LOSS, MOST_INFLUENCE, TieBreakers, factor

if TYPE_CHECKING:
    from stillroom.search.ranker import Match
    from stillroom.search.upkeep import Upkeep
    from stillroom.workspace.assistant.providers import Providers


SCOPES = {"recipes": (RECIPES,), "memory": (MEMORY,), "all": (RECIPES, MEMORY)}

# How many more than were asked for may move up by a tie-breaker.
_RUNNERS_UP = 10
# A command or a hook searches once or twice, and would only lose time by starting a watcher.
_SEARCHES_BEFORE_WATCHING = 3
_MOST_THREADS = 4
_BROWSED = 200


class Searching:
    def __init__(
        self,
        project: Project,
        library: Library,
        store: MemoryStore,
        usage: Usage,
        clock: Clock,
        providers: Callable[[], "Providers"],
    ) -> None:
        self._project = project
        self._library = library
        self._store = store
        self._usage = usage
        self._clock = clock
        self._home = stillroom_home()
        self._indexing = Indexing(project.cache_folder, library, store)
        self._provider = ProviderMeaning(self._indexing, project.cache_folder, providers)
        self._searches = count(1)

    def search(
        self,
        query: str,
        scope: str = "all",
        limit: int = 10,
        *,
        paths: Sequence[str] = (),
        while_typing: bool = False,
        include_inactive: bool = False,
        use_model: bool = True,
        may_send: bool = False,
    ) -> Results:
        """The best first. `paths` are the files at hand. Skills are in the scope `recipes`.

        `may_send` says that the person asked for this search, so a provider may embed the query.
        """
        from stillroom.search.query import read_query
        from stillroom.search.ranker import rank

        if scope not in SCOPES:
            raise RefusedError(f"There is no scope {scope}.", f"Use one of: {', '.join(SCOPES)}.")
        if next(self._searches) == _SEARCHES_BEFORE_WATCHING:
            self._library.watch()

        def answer() -> Results:
            self._indexing.update(SCOPES[scope])
            rank_with = partial(
                rank,
                self._indexing.index,
                query=read_query(query, while_typing=while_typing),
                collections=SCOPES[scope],
                limit=limit + _RUNNERS_UP,
                include_inactive=include_inactive,
            )
            local = self._upkeep.keep_up if use_model else lambda: None
            if use_model and not while_typing:
                ranking, status = self._provider.rank(rank_with, local, may_send=may_send)
            else:
                ranking, status = rank_with(local), None
            hits = self._hits(ranking.matches, limit, paths)
            return Results(hits, ranking.by_meaning, status or self.status())

        return surviving_damage(answer)

    def browse(self, query: str, scope: str) -> Results:
        """What the person sees as they type: a long list, with what is no longer active."""
        return self.search(query, scope, _BROWSED, while_typing=True, include_inactive=True)

    def similar_memories(self, text: str, limit: int) -> list[Memory]:
        """Active memories that share words with a text, the most alike first."""
        from stillroom.search.query import read_query
        from stillroom.search.ranker import alike

        def answer() -> list[str]:
            self._indexing.update([MEMORY])
            return alike(self._indexing.index, read_query(text), MEMORY, limit)

        return list(filter(None, map(self._store.get, surviving_damage(answer))))

    def decaying(self) -> Decaying:
        """The Recipes that rank lower, as of now."""
        return Decaying(self._project.cache_folder)

    def status(self) -> IndexStatus:
        """Loads no model, so until a search has, it knows of nothing that waits."""
        try:
            name, waiting = surviving_damage(self._upkeep.status)
        except StillroomError as error:
            return IndexStatus("", problem=str(error))
        return IndexStatus(name, waiting)

    def catch_up(self, progress: Progress = no_progress, *, may_send: bool = False) -> IndexStatus:
        """Indexes and embeds everything before it returns."""

        def work() -> IndexStatus:
            self._indexing.update(SCOPES["all"])
            self._upkeep.catch_up(progress, min(os.cpu_count() or 1, _MOST_THREADS))
            return self._provider.catch_up(progress, may_send=may_send) or self.status()

        return surviving_damage(work)

    def embed_in_background(self) -> None:
        """Starts on what has changed, so that the next search need not."""

        def work() -> None:
            self._indexing.update(SCOPES["all"])
            self._upkeep.keep_up()

        if has_choice(self._home):
            surviving_damage(work)

    def erase(self) -> None:
        """For a purge: leaves no trace of any text in this work tree's index or vectors."""
        self._provider.unload()
        self._upkeep.erase()
        surviving_damage(self._indexing.index.erase)

    def close(self) -> None:
        if "_upkeep" in vars(self):
            self._upkeep.close()
        self._provider.close()
        self._indexing.close()

    @cached_property
    def _upkeep(self) -> "Upkeep":
        from stillroom.search.upkeep import Upkeep

        return Upkeep(self._indexing.index, self._project.cache_folder, self._home)

    def _hits(self, matches: Sequence["Match"], limit: int, paths: Sequence[str]) -> list[Hit]:
        decaying = self.decaying()
        if len(matches) > limit > 0:
            most_lost = 2 * MOST_INFLUENCE + (DECAY_LOSS if decaying else 0)
            within_reach = matches[limit - 1].score * (1 - most_lost)
            matches = [match for match in matches if match.score >= within_reach]
        uses = self._usage.of([match.id for match in matches])
        tie_breakers = TieBreakers(self._project.root, self._clock(), paths, decaying)
        scored = []
        for match in matches:
            if entry := self._indexing.entry(match.collection, match.id):
                nudges = tie_breakers.nudges(entry, uses[match.id])
                why = Why(match.words, match.by_words, match.by_meaning, nudges)
                scored.append((match.score * factor(nudges), entry, why))
        scored.sort(key=lambda each: -each[0])
        return [
            Hit(entry, round(score / scored[0][0], 4), why) for score, entry, why in scored[:limit]
        ]
