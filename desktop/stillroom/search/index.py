"""The documents and their words, in a disposable file that processes share."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from stillroom.core.storage.cache import Cache
from stillroom.search.catalogue import Catalogue, Numbers, Scores
from stillroom.search.dates import terms_of_day
from stillroom.search.document import Document, key_of
from stillroom.search.query import Term
from stillroom.search.terms import terms

# Raise the number whenever the schema changes, or the way that a text becomes terms.
_FILE = "search-1.db"
# A half-typed word is no prefix of a stem ("warni" of "warn"), so `spellings` keeps words whole.
_SCHEMA = """
    CREATE TABLE documents (
        -- Never used again, since another process may be searching with the old numbers.
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        collection TEXT NOT NULL,
        id TEXT NOT NULL,
        digest INTEGER NOT NULL,
        is_active INTEGER NOT NULL,
        at REAL NOT NULL,
        conversation INTEGER NOT NULL,
        position INTEGER NOT NULL,
        length INTEGER NOT NULL,
        speaker TEXT NOT NULL,
        is_question INTEGER NOT NULL,
        opening_key INTEGER NOT NULL,
        UNIQUE (collection, id)
    );
    CREATE TABLE openings (number INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE notes (name TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE VIRTUAL TABLE stems USING fts5(
        title, summary, body, content='', contentless_delete=1, tokenize='porter unicode61'
    );
    CREATE VIRTUAL TABLE spellings USING fts5(
        title, summary, body, content='', contentless_delete=1, tokenize='unicode61'
    );
"""
_WORD_TABLES = ("stems", "spellings")
_FIELD_WEIGHTS = "3.0, 2.0, 1.0"
# More than a model reads.
_OPENING_CHARACTERS = 2000
_SPEAKER = re.compile(r"(\w{1,30})(?: \w{1,30})?: ")
_MAPPED_BYTES = 2**30
_MOST_KNOWN_TERMS = 4000


class Index:
    def __init__(self, folder: Path) -> None:
        self._database = Cache(folder / _FILE, _SCHEMA)
        self._catalogue: Catalogue | None = None
        self.transaction = self._database.transaction

    def version(self, collection: str = "") -> str:
        """Changes with every write, by any process, to one collection or to any."""
        return self.note(f"version {collection}")

    def note(self, name: str) -> str:
        """What the owner has written down with `set_note`. It goes when the documents go."""
        return self._database.value("SELECT text FROM notes WHERE name = ?", name) or ""

    def set_note(self, name: str, text: str) -> None:
        self._database.run("REPLACE INTO notes VALUES (?, ?)", name, text)

    def replace(self, collection: str, documents: Iterable[Document]) -> str:
        """Makes a collection hold exactly these, and gives its version. Writes only differences."""
        version = self.version(collection)
        held = self._database.pairs(
            "SELECT id, digest FROM documents WHERE collection = ?", collection
        )
        changes: dict[str, Document | None] = dict.fromkeys(held)
        for document in documents:
            changes[document.id] = document
            if held.get(document.id) == _digest(document):
                del changes[document.id]
        return self.update(collection, changes) if changes else version

    def update(self, collection: str, changes: Mapping[str, Document | None]) -> str:
        """Takes documents by id, with None for one that is gone, and gives the new version."""
        version = os.urandom(8).hex()
        with self.transaction():
            for document_id in changes:
                self._remove(collection, document_id)
            for document in filter(None, changes.values()):
                self._add(document)
            for name in (collection, ""):
                self.set_note(f"version {name}", version)
        return version

    def erase(self) -> None:
        """Empties the index, and leaves none of its words in the file or its log."""
        with self.transaction():
            for table in _WORD_TABLES:
                self._database.run(f"INSERT INTO {table} ({table}) VALUES ('delete-all')")
            self._database.run("DELETE FROM documents; DELETE FROM openings; DELETE FROM notes")
        self._database.run("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def catalogue(self) -> Catalogue:
        version, known = self.version(), self._catalogue
        if known is None or known.version != version:
            self._database.run(f"PRAGMA mmap_size = {_MAPPED_BYTES}")
            rows = self._database.run(Catalogue.QUERY)
            known = self._catalogue = Catalogue(version, rows)
        return known

    def matches(self, term: Term, catalogue: Catalogue) -> tuple[Numbers, Scores]:
        """The slots that hold a term, each with its BM25 score as FTS5 gives it."""
        # The terms that cost the most are the common ones, and those are asked for again.
        if len(catalogue.known_terms) > _MOST_KNOWN_TERMS:
            catalogue.known_terms.clear()
        found = catalogue.known_terms.get(term) or self._look_up(term, catalogue)
        catalogue.known_terms[term] = found
        return found

    def holders(self, words: Iterable[str], *, in_title: bool) -> Numbers:
        """The documents that hold all of some words."""
        wanted = " AND ".join(f'"{word}"' for word in words)
        rows = self._database.run(
            "SELECT rowid FROM stems WHERE stems MATCH ?",
            f"title : ({wanted})" if in_title else wanted,
        )
        return np.array([number for (number,) in rows], np.int64)

    def opening(self, number: int, opening_key: int) -> str | None:
        """The start of a document's text, unless it has changed since it had this key."""
        text: str | None = self._database.value(
            "SELECT text FROM openings JOIN documents USING (number) "
            "WHERE number = ? AND opening_key = ?",
            number,
            opening_key,
        )
        return text

    def close(self) -> None:
        self._database.close()

    def _look_up(self, term: Term, catalogue: Catalogue) -> tuple[Numbers, Scores]:
        # A term is quoted and holds no quotes, so a query is never FTS5 syntax.
        table, star = ("spellings", "*") if term.role == "prefix" else ("stems", "")
        scores = self._database.pairs(
            f"SELECT rowid, -bm25({table}, {_FIELD_WEIGHTS}) FROM {table} WHERE {table} MATCH ?",
            f'"{term.text}"{star}',
        )
        slots = catalogue.slots_of(np.fromiter(scores, np.int64))
        return slots[slots >= 0], np.fromiter(scores.values(), np.float32)[slots >= 0]

    def _add(self, document: Document) -> None:
        fields = (document.title, document.summary, document.body)
        title, summary, body = map(terms, fields)
        summary += terms(document.names)
        opening = "\n".join(filter(None, fields))[:_OPENING_CHARACTERS]
        speaker = _SPEAKER.match(document.body) if document.conversation else None
        # A conversation that is taken up on another day starts afresh.
        sitting = (document.collection, document.conversation, document.at and document.at.date())
        number = self._database.value(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
            document.collection,
            document.id,
            _digest(document),
            document.is_active,
            document.at.timestamp() if document.at else 0,
            key_of(*sitting) if document.conversation else 0,
            document.position,
            len(body),
            speaker[1].lower() if speaker else "",
            document.body.rstrip().endswith(("?", "？")),
            key_of(document.collection, opening),
        )
        self._database.run(
            "INSERT INTO openings VALUES (?, ?)", number, opening.encode(errors="replace").decode()
        )
        if document.at:
            body += terms_of_day(document.at)
        for table in _WORD_TABLES:
            self._database.run(
                f"INSERT INTO {table} (rowid, title, summary, body) VALUES (?, ?, ?, ?)",
                number,
                *map(" ".join, (title, summary, body)),
            )

    def _remove(self, collection: str, document_id: str) -> None:
        for (number,) in self._database.run(
            "DELETE FROM documents WHERE collection = ? AND id = ? RETURNING number",
            collection,
            document_id,
        ):
            for table in ("openings", *_WORD_TABLES):
                self._database.run(f"DELETE FROM {table} WHERE rowid = ?", number)


def _digest(document: Document) -> int:
    return key_of(*vars(document).values())
