"""Looking through memory: a filtered timeline, and all that is known of one. Counts no recall."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from stillroom.core.clock import Clock
from stillroom.memory.intake import is_present
from stillroom.memory.memory import Memory, moment
from stillroom.memory.store import MemoryStore
from stillroom.memory.trails import Trail
from stillroom.memory.usage import Usage, Use, UseLog
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.memory.cards import MemoryCards
from stillroom.workspace.search.searching import Searching

Mark = Literal["pinned", "global", "unreviewed", "stale", "faded", "needs_revision"]
MARKS: tuple[Mark, ...] = get_args(Mark)

# The others depend on the files or on use, which no revision tracks.
RECORDED_MARKS = frozenset({"pinned", "global", "unreviewed"})
FADES_AFTER = timedelta(days=90)
_MOST_HITS = 200
_BATCH = 2_000


@dataclass(frozen=True)
class Filter:
    """An empty field lets everything through."""

    query: str = ""
    state: str = "active"
    kind: str = ""
    author: str = ""
    # A memory must have them all.
    marks: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Listed:
    memory: Memory
    use: Use
    marks: tuple[Mark, ...]
    # The files that it cites and that are gone.
    missing: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    items: tuple[Listed, ...]
    # How many pass the filter, listed or not.
    total: int


@dataclass(frozen=True)
class Detail:
    listed: Listed
    trail: Trail
    use_log: UseLog
    supersedes: tuple[Memory, ...]
    superseded_by: tuple[Memory, ...]
    recipe: Recipe | None


class MemoryBrowsing:
    def __init__(
        self,
        root: Path,
        store: MemoryStore,
        usage: Usage,
        searching: Searching,
        cards: MemoryCards,
        clock: Clock,
    ) -> None:
        self._root = root
        self._store = store
        self._usage = usage
        self._searching = searching
        self._cards = cards
        self._clock = clock

    def listing(
        self, wanted: Filter | None = None, limit: int | None = None, *, while_typing: bool = False
    ) -> Listing:
        """The newest first, or with a query the best match first."""
        wanted = wanted or Filter()
        if not wanted.query.strip():
            ids = self.newest_ids(wanted)
            return Listing(tuple(self._marked(self._store.many(ids[:limit]))), len(ids))
        memories = self.passing(self._found(wanted, while_typing), wanted)
        return Listing(tuple(self._marked(memories[:limit])), len(memories))

    def newest_ids(self, wanted: Filter) -> list[str]:
        """Of those that pass, whatever the query."""
        ids = self._store.newest_ids(wanted.state, wanted.kind, wanted.author, wanted.marks)
        if wanted.marks <= RECORDED_MARKS:
            return ids
        batches = (self._store.many(ids[at : at + _BATCH]) for at in range(0, len(ids), _BATCH))
        return [memory.id for batch in batches for memory in self.passing(batch, wanted)]

    def passing(self, memories: Iterable[Memory], wanted: Filter) -> list[Memory]:
        fitting = [
            memory
            for memory in memories
            if wanted.state in ("", memory.state)
            and wanted.kind in ("", memory.kind)
            and wanted.author in ("", memory.author)
        ]
        if not wanted.marks:
            return fitting
        return [item.memory for item in self._marked(fitting) if wanted.marks.issubset(item.marks)]

    def detail(self, memory_id: str) -> Detail:
        memory = self._store.require(memory_id)
        [listed] = self._marked([memory])
        return Detail(
            listed,
            self._cards.trail(memory),
            self._usage.log(memory_id),
            tuple(self._store.many(self._store.predecessors(memory_id))),
            tuple(self._store.many(self._store.successors(memory_id))),
            self._cards.recipe_of(memory),
        )

    def _found(self, wanted: Filter, while_typing: bool) -> list[Memory]:
        results = self._searching.search(
            wanted.query,
            "memory",
            _MOST_HITS,
            while_typing=while_typing,
            include_inactive=wanted.state != "active",
        )
        return [hit.entry for hit in results.hits if isinstance(hit.entry, Memory)]

    def _marked(self, memories: list[Memory]) -> Iterable[Listed]:
        uses = self._usage.of(memory.id for memory in memories)
        is_there = cache(lambda path: is_present(self._root, path))
        for memory in memories:
            use = uses[memory.id]
            missing = tuple(path for path in memory.paths if not is_there(path))
            has = {
                "pinned": memory.is_pinned,
                "global": memory.is_global,
                "unreviewed": memory.is_unreviewed,
                "stale": bool(missing),
                "faded": self._has_faded(memory, use),
                "needs_revision": use.needs_revision,
            }
            yield Listed(memory, use, tuple(mark for mark in MARKS if has[mark]), missing)

    def _has_faded(self, memory: Memory, use: Use) -> bool:
        if memory.is_pinned or not memory.is_active:
            return False
        times = [memory.at, memory.reviewed_at, use.last_recalled]
        if memory.repeats:
            times += [sighting.at for sighting in self._store.sightings(memory.id)]
        return self._clock() - max(map(moment, filter(None, times))) > FADES_AFTER
