"""Memory for a door that stays open: read once, and from then on only what has changed."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from stillroom.memory.intake import is_present
from stillroom.memory.memory import Memory, moment
from stillroom.memory.revisions import follows
from stillroom.workspace.memory.browsing import Filter
from stillroom.workspace.search.results import Hit, IndexStatus
from stillroom.workspace.workspace import Workspace

_MOST_HITS = 200
# The other marks depend on the files or on use, which no revision tracks.
_OWN_MARKS: dict[str, Callable[[Memory], bool]] = {
    "pinned": lambda memory: memory.is_pinned,
    "global": lambda memory: memory.is_global,
    "unreviewed": lambda memory: memory.is_unreviewed,
}


@dataclass(frozen=True)
class Stretch:
    """The first of the memories that pass a filter: the newest, or the best matches."""

    memories: tuple[Memory, ...]
    # How many pass the filter, and how many there are in any state.
    passing: int
    total: int
    # The ids of those listed that cite a file that is gone.
    stale: frozenset[str]
    # Empty, and None, with no query.
    hits: Mapping[str, Hit]
    status: IndexStatus | None


class MemoryTimeline:
    """For one workspace, and one thread."""

    def __init__(self) -> None:
        self._revision = ""
        self._dated: list[tuple[datetime, Memory]] = []

    def stretch(
        self, workspace: Workspace, wanted: Filter, length: int, also: Collection[str] = ()
    ) -> Stretch:
        """The ids in `also` are listed however far down they are, if they pass."""
        self._catch_up(workspace)
        if wanted.query.strip():
            results = workspace.searching.search(
                wanted.query,
                "memory",
                _MOST_HITS,
                while_typing=True,
                include_inactive=wanted.state != "active",
            )
            hits, status = {hit.id: hit for hit in results.hits}, results.status
            candidates = [hit.entry for hit in results.hits if isinstance(hit.entry, Memory)]
        else:
            hits, status = {}, None
            candidates = [memory for _, memory in reversed(self._dated)]
        passing = _passing(workspace, candidates, wanted)
        listed = (*passing[:length], *(each for each in passing[length:] if each.id in also))
        root = workspace.project.root
        stale = (m.id for m in listed if not all(is_present(root, path) for path in m.paths))
        return Stretch(listed, len(passing), len(self._dated), frozenset(stale), hits, status)

    def _catch_up(self, workspace: Workspace) -> None:
        earlier = self._revision
        self._revision, changed = workspace.memory_store.changed_since(earlier)
        if not follows(self._revision, earlier):
            self._dated = []
        if changed:
            kept = [pair for pair in self._dated if pair[1].id not in changed]
            kept += [(moment(memory.at), memory) for memory in changed.values() if memory]
            self._dated = sorted(kept, key=lambda pair: (pair[0], pair[1].position, pair[1].id))


def _passing(workspace: Workspace, memories: list[Memory], wanted: Filter) -> list[Memory]:
    if not wanted.marks.issubset(_OWN_MARKS):
        listing = workspace.memories.browsing.listing(wanted, while_typing=True)
        marked = {item.memory.id for item in listing.items}
        return [memory for memory in memories if memory.id in marked]
    for mark in wanted.marks:
        memories = list(filter(_OWN_MARKS[mark], memories))
    return [
        memory
        for memory in memories
        if wanted.state in ("", memory.state)
        and wanted.kind in ("", memory.kind)
        and wanted.author in ("", memory.author)
    ]
