"""What one review leaves for the next. It is a cache: without it, all is checked afresh."""

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from stillroom.core.storage.cache import Cache
from stillroom.evolution.drift import Checked

FILE_NAME = "drift-1.db"

_SCHEMA = """
    CREATE TABLE files (
        path TEXT PRIMARY KEY, stamp TEXT, digest TEXT, born INTEGER, changed INTEGER,
        deprecates INTEGER
    );
    CREATE TABLE kept (
        path TEXT, symbol TEXT, review INTEGER, content BLOB, PRIMARY KEY (path, symbol)
    );
    CREATE TABLE notes (recipe TEXT PRIMARY KEY, digest TEXT, checked TEXT, notes TEXT);
    CREATE TABLE tallies (
        recipe TEXT, path TEXT, follows INTEGER, breaks INTEGER, doubts INTEGER, line INTEGER,
        symbol TEXT, break_line INTEGER, PRIMARY KEY (recipe, path)
    );
    CREATE INDEX tallies_by_path ON tallies (path);
"""


class Seen(NamedTuple):
    """A file as it was last seen. `born` and `changed` are the numbers of reviews."""

    # None once the file is gone.
    stamp: str | None
    digest: str
    born: int
    changed: int
    deprecates: bool


class Tally(NamedTuple):
    """A Recipe's sites in one file, with the first that follows it and the first that does not."""

    follows: int
    breaks: int
    doubts: int
    line: int
    symbol: str
    break_line: int


@dataclass(frozen=True)
class Notes:
    """What decides whether a change concerns a Recipe, and how the Recipe once fared."""

    digest: str
    # Files whose every change matters, and folders whose files must not all leave.
    paths: list[str]
    # The names that it recommends, and those that it cites but were not found in place.
    recommended: list[str]
    sought: list[str]
    is_seeking: bool
    # A digest of what the Recipe asks, with the places that followed and broke that at first.
    demand: str
    at_first: tuple[int, int]


class DriftStore:
    def __init__(self, folder: Path) -> None:
        self._database = Cache(folder / FILE_NAME, _SCHEMA)

    def transaction(self) -> AbstractContextManager[None]:
        return self._database.transaction()

    def files(self) -> dict[str, Seen]:
        return {path: Seen(*row) for path, *row in self._database.run("SELECT * FROM files")}

    def put_files(self, files: Mapping[str, Seen]) -> None:
        rows = ((path, *seen) for path, seen in files.items())
        self._database.run_many("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)", rows)

    def kept(self, path: str, symbol: str | None = None) -> tuple[int, bytes] | None:
        """A cited file as it was when the citation last held, and the number of that review."""
        rows = self._database.run(
            "SELECT review, content FROM kept WHERE path = ? AND symbol = coalesce(?, symbol) "
            "ORDER BY review DESC LIMIT 1",
            path,
            symbol,
        )
        with self._database.decoding():
            return (rows[0][0], zlib.decompress(rows[0][1])) if rows else None

    def kept_at(self) -> dict[tuple[str, str], int]:
        rows = self._database.run("SELECT path, symbol, review FROM kept")
        return {(path, symbol): review for path, symbol, review in rows}

    def keep(self, contents: Mapping[tuple[str, str], bytes], review: int) -> None:
        rows = ((*key, review, zlib.compress(content, 1)) for key, content in contents.items())
        self._database.run_many("REPLACE INTO kept VALUES (?, ?, ?, ?)", rows)

    def notes(self) -> dict[str, Notes]:
        rows = self._database.run("SELECT recipe, notes FROM notes")
        with self._database.decoding():
            return {recipe: Notes(**json.loads(notes)) for recipe, notes in rows}

    def checked(self) -> dict[str, tuple[str, Checked]]:
        """Each with the digest of the Recipe that it was found for."""
        rows = self._database.run("SELECT recipe, digest, checked FROM notes")
        with self._database.decoding():
            return {row[0]: (row[1], Checked.from_dict(json.loads(row[2]))) for row in rows}

    def tallies(self, recipe: str) -> dict[str, Tally]:
        rows = self._database.run("SELECT * FROM tallies WHERE recipe = ?", recipe)
        return {path: Tally(*row) for _, path, *row in rows}

    def with_sites_in(self, paths: Iterable[str]) -> set[str]:
        sql = "SELECT recipe FROM tallies WHERE path IN (SELECT value FROM json_each(?))"
        return {recipe for (recipe,) in self._database.run(sql, json.dumps(list(paths)))}

    def put(
        self, recipe: str, checked: Checked, notes: Notes, tallies: Mapping[str, Tally]
    ) -> None:
        stored = json.dumps(asdict(checked)), json.dumps(asdict(notes))
        self.forget(recipe)
        self._database.run("INSERT INTO notes VALUES (?, ?, ?, ?)", recipe, notes.digest, *stored)
        rows = ((recipe, path, *tally) for path, tally in tallies.items())
        self._database.run_many("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def set_aside(self, recipe: str, notes: Notes) -> None:
        """Keeps only how it once fared, for a Recipe that may be back with another branch."""
        self.put(recipe, Checked(), Notes("", [], [], [], False, notes.demand, notes.at_first), {})

    def forget(self, recipe: str) -> None:
        self._database.run("DELETE FROM notes WHERE recipe = ?", recipe)
        self._database.run("DELETE FROM tallies WHERE recipe = ?", recipe)

    def close(self) -> None:
        self._database.close()
