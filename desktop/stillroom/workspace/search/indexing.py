"""Keeps the search index in line with the Recipes, skills and memories."""

import threading
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.progress import Progress, no_progress
from stillroom.memory.memory import Memory, moment
from stillroom.memory.revisions import follows
from stillroom.memory.store import MemoryStore
from stillroom.search.document import Document
from stillroom.skills.skill import Skill
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Entry, Shelf

if TYPE_CHECKING:
    from stillroom.search.index import Index

RECIPES = "recipes"
MEMORY = "memory"

_BATCH = 1000


class Indexing:
    def __init__(self, folder: Path, library: Library, store: MemoryStore) -> None:
        self._folder = folder
        self._library = library
        self._store = store
        self._lock = threading.Lock()
        self._entries: dict[str, Entry] = {}
        # The last shelf that was indexed, and the version that this left its collection at.
        self._shelf: Shelf | None = None
        self._version = ""

    @cached_property
    def index(self) -> "Index":
        from stillroom.search.index import Index

        return Index(self._folder)

    def update(self, collections: Collection[str]) -> None:
        if RECIPES in collections:
            # Outside our lock: this may wait for the Gateway's, whose holder may search.
            shelf = self._library.watched_shelf()
            with self._lock:
                self._update_shelf(shelf)
        if MEMORY in collections:
            with self._lock:
                index_memories(self.index, self._store)

    def entry(self, collection: str, entry_id: str) -> Entry | Memory | None:
        return self._store.get(entry_id) if collection == MEMORY else self._entries.get(entry_id)

    def close(self) -> None:
        if "index" in vars(self):
            self.index.close()

    def _update_shelf(self, shelf: Shelf) -> None:
        if shelf is not self._shelf or self.index.version(RECIPES) != self._version:
            self._version = self.index.replace(RECIPES, map(_of_entry, shelf.entries))
            self._entries = {entry.id: entry for entry in shelf.entries}
            self._shelf = shelf


def index_memories(index: "Index", store: MemoryStore, progress: Progress = no_progress) -> None:
    while (indexed := index.note("revision")) != store.revision():
        revision, changed = store.changed_since(indexed)
        documents = [(key, _of_memory(each) if each else None) for key, each in changed.items()]
        with index.transaction():
            # Another process may have been quicker, and with newer memories.
            if index.note("revision") != indexed:
                continue
            if indexed and not follows(revision, indexed):
                index.replace(MEMORY, (document for _, document in documents if document))
            else:
                for start in range(0, len(documents), _BATCH):
                    progress("Indexing", start, len(documents))
                    index.update(MEMORY, dict(documents[start : start + _BATCH]))
            index.set_note("revision", revision)
            return


def _of_entry(entry: Entry) -> Document:
    if isinstance(entry, Skill):
        return Document(RECIPES, entry.id, entry.name, entry.description, entry.body)
    # A plain file is titled by its heading or its name, and neither should count twice.
    title = "" if entry.title == entry.id else entry.title
    first_line, _, rest = entry.body.partition("\n")
    symbols = [source.symbol for source in entry.sources]
    return Document(
        RECIPES,
        entry.id,
        title,
        summary="\n".join(filter(None, (entry.when, entry.do, entry.dont))),
        body=rest if first_line.strip("# ") == title else entry.body,
        names=" ".join([entry.id, *symbols]),
        is_active=entry.is_active,
    )


def _of_memory(memory: Memory) -> Document:
    return Document(
        MEMORY,
        memory.id,
        body=memory.text,
        is_active=memory.is_active,
        at=moment(memory.at),
        conversation=memory.conversation,
        position=memory.position,
    )
