"""Memory for a door that stays open. It keeps the order of the ids, and reads only what shows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from stillroom.memory.intake import is_present
from stillroom.memory.memory import Memory
from stillroom.workspace.memory.browsing import RECORDED_MARKS, Filter
from stillroom.workspace.search.results import Hit, IndexStatus
from stillroom.workspace.workspace import Workspace

_MOST_HITS = 200


@dataclass(frozen=True)
class Stretch:
    """The first of the memories that pass a filter: the newest, or the best matches."""

    memories: tuple[Memory, ...]
    # How many pass the filter, and whether there is any at all, in any state.
    passing: int
    has_any: bool
    # The ids of those listed that cite a file that is gone.
    stale: frozenset[str]
    # Empty, and None, with no query.
    hits: Mapping[str, Hit]
    status: IndexStatus | None


class MemoryTimeline:
    """For one workspace, and one thread."""

    def __init__(self) -> None:
        self._ids: list[str] = []
        # The revision and the filter that they are of.
        self._ids_are_of: tuple[str, Filter] | None = None

    def stretch(
        self, workspace: Workspace, wanted: Filter, length: int, also: Collection[str] = ()
    ) -> Stretch:
        """The ids in `also` are listed however far down they are, if they pass."""
        store = workspace.memory_store
        if wanted.query.strip():
            results = workspace.searching.search(
                wanted.query,
                "memory",
                _MOST_HITS,
                while_typing=True,
                include_inactive=wanted.state != "active",
            )
            hits, status = {hit.id: hit for hit in results.hits}, results.status
            found = [hit.entry for hit in results.hits if isinstance(hit.entry, Memory)]
            ids = [each.id for each in workspace.memories.browsing.passing(found, wanted)]
        else:
            hits, status, ids = {}, None, self._ids_passing(workspace, wanted)
        listed = store.many([*ids[:length], *(each for each in ids[length:] if each in also)])
        root = workspace.project.root
        stale = (m.id for m in listed if not all(is_present(root, path) for path in m.paths))
        has_any = bool(ids or hits) or store.has_any()
        return Stretch(tuple(listed), len(ids), has_any, frozenset(stale), hits, status)

    def _ids_passing(self, workspace: Workspace, wanted: Filter) -> list[str]:
        asked = workspace.memory_store.revision(), wanted
        if asked != self._ids_are_of or not wanted.marks <= RECORDED_MARKS:
            self._ids, self._ids_are_of = workspace.memories.browsing.newest_ids(wanted), asked
        return self._ids
