"""What hooks remember of an agent's session from one firing to the next. It holds no code."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from stillroom.core.storage.cache import LooseCache
from stillroom.guard.marks import Mark

KEPT_SESSIONS = 40
KEPT_MEMOS = 1000

# A file as it was when the turn began, or when a hook last looked at it.
When = Literal["turn", "latest"]

_FILE = "sessions-1.db"
_SCHEMA = """
CREATE TABLE sessions (number INTEGER PRIMARY KEY, id TEXT UNIQUE);
CREATE TABLE notes (
    session TEXT, kind TEXT, name BLOB, value TEXT, PRIMARY KEY (session, kind, name)
) WITHOUT ROWID;
CREATE TABLE memos (number INTEGER PRIMARY KEY, key TEXT UNIQUE, value TEXT);
"""


class Sighting(NamedTuple):
    """A file's findings at one moment. `rules` is a digest of the rules that were then in force."""

    rules: str
    marks: list[Mark]


class AgentSession:
    """A disposable cache that processes share. It forgets the sessions that were idle longest."""

    def __init__(self, cache_folder: Path, session_id: str) -> None:
        self._id = ascii(session_id[:200])
        self._database = LooseCache(cache_folder / _FILE, _SCHEMA)
        # Opened and closed at every edit, which must not wait for the disk.
        self._database.run("PRAGMA synchronous = OFF")
        with self._database.transaction():
            self._database.run("REPLACE INTO sessions (id) VALUES (?)", self._id)
            for (stale,) in self._database.run(
                "DELETE FROM sessions WHERE number NOT IN "
                "(SELECT number FROM sessions ORDER BY number DESC LIMIT ?) RETURNING id",
                KEPT_SESSIONS,
            ):
                self._database.run("DELETE FROM notes WHERE session = ?", stale)

    def state(self, name: str) -> str | None:
        return self._read("state").get(name)

    def set_state(self, name: str, value: str) -> None:
        self._write("state", {name: value})

    def given(self) -> set[str]:
        """The ids of the Recipes and skills that are in the agent's context."""
        return set(self._read("given"))

    def add_given(self, ids: Iterable[str]) -> None:
        self._write("given", dict.fromkeys(ids, ""))

    def forget_given(self) -> None:
        self._forget("given")

    def sightings(self, when: When, paths: Iterable[str] | None = None) -> dict[str, Sighting]:
        stored = self._read(when)
        wanted = stored.keys() if paths is None else stored.keys() & paths
        return {path: _sighting(stored[path]) for path in wanted}

    def add_sightings(self, when: When, sightings: Mapping[str, Sighting]) -> None:
        self._write(when, {path: json.dumps(each) for path, each in sightings.items()})

    def begin_turn(self, commit: str, sightings: Mapping[str, Sighting]) -> None:
        """Notes where the work tree stands: a commit, and the files that differ from it."""
        with self._database.transaction():
            self.set_state("commit", commit)
            for when in ("turn", "latest"):
                self._forget(when)
                self.add_sightings(when, sightings)

    def recall(self, key: str) -> Sighting | None:
        """What any session found in some content, by a digest of it."""
        stored = self._database.value("SELECT value FROM memos WHERE key = ?", key)
        return _sighting(stored) if stored else None

    def memorise(self, sightings: Mapping[str, Sighting]) -> None:
        with self._database.transaction():
            for key, sighting in sightings.items():
                self._memo(key, json.dumps(sighting))

    def claim(self, firing: str, claimant: str) -> bool:
        """Whether no other claimant has come for this firing."""
        key = f"{self._id} {firing[:500]}"
        with self._database.transaction():
            first = self._database.value("SELECT value FROM memos WHERE key = ?", key)
            self._memo(key, first or claimant)
        return first in (None, claimant)

    def close(self) -> None:
        self._database.close()

    def _memo(self, key: str, value: str) -> None:
        self._database.run("REPLACE INTO memos (key, value) VALUES (?, ?)", key, value)
        self._database.run("DELETE FROM memos WHERE number <= last_insert_rowid() - ?", KEPT_MEMOS)

    def _read(self, kind: str) -> dict[str, str]:
        rows = self._database.run(
            "SELECT name, value FROM notes WHERE session = ? AND kind = ?", self._id, kind
        )
        return {os.fsdecode(name): value for name, value in rows}

    def _write(self, kind: str, values: Mapping[str, str]) -> None:
        self._database.run_many(
            "REPLACE INTO notes VALUES (?, ?, ?, ?)",
            ((self._id, kind, os.fsencode(name), value) for name, value in values.items()),
        )

    def _forget(self, kind: str) -> None:
        self._database.run("DELETE FROM notes WHERE session = ? AND kind = ?", self._id, kind)


def forget_given_everywhere(cache_folder: Path, ids: Iterable[str]) -> None:
    """For a purge, since a Recipe's id is made of its title."""
    with closing(LooseCache(cache_folder / _FILE, _SCHEMA)) as database:
        names = zip(map(os.fsencode, ids))
        database.run_many("DELETE FROM notes WHERE kind = 'given' AND name = ?", names)


def _sighting(stored: str) -> Sighting:
    rules, marks = json.loads(stored)
    return Sighting(rules, list(map(Mark._make, marks)))
