"""What widgets keep outside the journal: their own storage, and the trail of their calls."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import RefusedError
from stillroom.core.redaction import redacted_start
from stillroom.core.storage.rolling_backups import RollingBackups
from stillroom.core.storage.store import Store

FILE_NAME = "widgets.db"
QUOTA_BYTES = 256_000
MAX_CALLS = 200
_MOST_CHARACTERS = 300
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')

_SCHEMA = """
CREATE TABLE storage (widget TEXT, key TEXT, value TEXT, PRIMARY KEY (widget, key));
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, widget TEXT, at TEXT, method TEXT, arguments TEXT, refusal TEXT,
    times INTEGER
);
CREATE INDEX calls_by_widget ON calls (widget, id);
"""
_BEGUN = "CREATE TABLE begun (storage TEXT PRIMARY KEY);"
# Append only: a released migration never changes.
MIGRATIONS = (_SCHEMA, _BEGUN)


@dataclass(frozen=True)
class LoggedCall:
    """`times` counts like calls in a row, so that a flood does not push out what came before."""

    at: str
    method: str
    arguments: str
    refusal: str | None
    times: int


class WidgetData:
    def __init__(self, file: Path, clock: Clock) -> None:
        self._database = Store(file, MIGRATIONS)
        self._backups = RollingBackups(file, clock)
        self._database.run("PRAGMA synchronous = NORMAL")
        self._clock = clock

    def storage_of(self, lineage: Sequence[str]) -> str:
        """The name of a version's storage, which begins as a copy of the version's before it."""
        run, own = self._database.run, lineage[0]
        with self._database.transaction():
            begun = (each for each in lineage if run("SELECT 1 FROM begun WHERE storage = ?", each))
            if (latest := next(begun, None)) != own:
                run("INSERT INTO begun VALUES (?)", own)
                run(
                    "INSERT INTO storage SELECT ?, key, value FROM storage WHERE widget = ?",
                    own,
                    latest,
                )
        return own

    def stored(self, widget: str) -> dict[str, str]:
        """Each value as JSON."""
        return dict(self._database.run("SELECT key, value FROM storage WHERE widget = ?", widget))

    def store(self, widget: str, key: str, value: Any) -> None:
        with self._database.transaction():
            stored = self.stored(widget)
            put(stored, key, value)
            self._database.run("DELETE FROM storage WHERE widget = ? AND key = ?", widget, key)
            if key in stored:
                self._database.run("INSERT INTO storage VALUES (?, ?, ?)", widget, key, stored[key])
        self._backups.note_write()

    def calls(self, widget: str, limit: int = MAX_CALLS) -> list[LoggedCall]:
        """The newest first."""
        rows = self._database.run(
            "SELECT at, method, arguments, refusal, times FROM calls WHERE widget = ? "
            "ORDER BY id DESC LIMIT ?",
            widget,
            limit,
        )
        return [LoggedCall(*row) for row in rows]

    def log(self, widget: str, method: str, arguments: Any, refusal: str | None) -> None:
        method, shown = _brief(method), _brief(json.dumps(arguments, ensure_ascii=False))
        refusal = _brief(refusal) if refusal else None
        now = timestamp(self._clock)
        with self._database.transaction():
            repeated = self._database.run(
                "UPDATE calls SET times = times + 1, at = ?1 "
                "WHERE id = (SELECT max(id) FROM calls WHERE widget = ?2) "
                "AND (refusal = ?5 OR (method = ?3 AND arguments = ?4 AND refusal IS ?5)) "
                "RETURNING id",
                *(now, widget, method, shown, refusal),
            )
            if repeated:
                return
            self._database.run(
                "INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?, 1)",
                *(widget, now, method, shown, refusal),
            )
            self._database.run(
                "DELETE FROM calls WHERE id IN "
                "(SELECT id FROM calls WHERE widget = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                widget,
                MAX_CALLS,
            )

    def erase(self, scrubbed: Callable[[str], str], shows_it: Callable[[str], bool]) -> None:
        """For a purge: takes quotations out of the storage, and telling calls out of the trail."""
        run = self._database.run
        with self._database.transaction():
            for row, key, value in run("SELECT rowid, key, value FROM storage"):
                remains = _STRING.sub(lambda text: json.dumps(scrubbed(json.loads(text[0]))), value)
                update = "UPDATE OR REPLACE storage SET key = ?, value = ? WHERE rowid = ?"
                run(update, scrubbed(key), remains, row)
            for row, arguments, refusal in run("SELECT id, arguments, refusal FROM calls"):
                if shows_it(f"{arguments} {refusal or ''}"):
                    run("DELETE FROM calls WHERE id = ?", row)

    def close(self) -> None:
        self._backups.close()
        self._database.close()


def put(stored: dict[str, str], key: str, value: Any) -> None:
    """Sets or removes a key within the quota. A refusal leaves `stored` as it was."""
    if value is None:
        stored.pop(key, None)
        return
    text = json.dumps(value)
    size = sum(len(name.encode()) + len(each) for name, each in {**stored, key: text}.items())
    if size > QUOTA_BYTES:
        raise RefusedError(
            f"That would take the storage to {size:,} bytes, and its quota is {QUOTA_BYTES:,}.",
            "Set a key to null to remove it.",
        )
    stored[key] = text


def _brief(text: str) -> str:
    return redacted_start(text, _MOST_CHARACTERS)
