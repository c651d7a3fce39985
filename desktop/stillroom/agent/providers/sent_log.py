"""What was sent to providers, from every project, and the tokens that each day took."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stillroom.agent.providers.outgoing import json_within
from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import NotFoundError
from stillroom.core.storage.database import Database
from stillroom.core.storage.store import Store

FILE_NAME = "sent.db"
MOST_REQUESTS = 500
MOST_CHARACTERS = 20_000_000

MIGRATIONS = (
    """
    CREATE TABLE requests (
        id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, project TEXT NOT NULL,
        job TEXT NOT NULL, model TEXT NOT NULL, url TEXT NOT NULL, outcome TEXT NOT NULL,
        tokens INTEGER NOT NULL, characters INTEGER NOT NULL, body TEXT NOT NULL
    );
    CREATE TABLE days (day TEXT PRIMARY KEY, tokens INTEGER NOT NULL);
    """,
)
_COLUMNS = "id, at, project, job, model, url, outcome, tokens, characters"
_ERASED = json.dumps("Erased by a purge.")


@dataclass(frozen=True)
class Sent:
    """One request. Its text is apart, in `SentLog.body`."""

    id: int
    at: str
    project: str
    job: str
    # As PROVIDER/MODEL.
    model: str
    url: str
    outcome: str
    tokens: int
    characters: int


class SentLog:
    """Holds each request's body as it left, and so redacted. Headers, and so keys, never enter."""

    def __init__(self, home: Path, clock: Clock) -> None:
        self._file = home / FILE_NAME
        self._clock = clock
        self._lock = threading.Lock()
        self._opened: Database | None = None

    def latest(self, limit: int) -> list[Sent]:
        sql = f"SELECT {_COLUMNS} FROM requests ORDER BY id DESC LIMIT ?"
        return [Sent(*row) for row in self._database.run(sql, min(limit, MOST_REQUESTS))]

    def body(self, request_id: int) -> Any:
        """The JSON value that was sent."""
        body = self._database.value("SELECT body FROM requests WHERE id = ?", request_id)
        if body is None:
            raise NotFoundError(
                f"The log has no request {request_id}.", "`stillroom provider log` lists them."
            )
        return json.loads(body)

    def add(self, project: str, job: str, model: str, url: str, body: str) -> int:
        database = self._database
        with database.transaction():
            request_id: int = database.value(
                "INSERT INTO requests VALUES (NULL, ?, ?, ?, ?, ?, 'sent', 0, ?, ?) RETURNING id",
                *(timestamp(self._clock), project, job, model, url, len(body), body),
            )
            database.run(
                "DELETE FROM requests WHERE id <= ? OR id IN (SELECT id FROM ("
                "SELECT id, sum(characters) OVER (ORDER BY id DESC) AS total FROM requests"
                ") WHERE total > ? AND id < ?)",
                *(request_id - MOST_REQUESTS, MOST_CHARACTERS, request_id),
            )
        return request_id

    def conclude(self, request_id: int, outcome: str, tokens: int) -> None:
        sql = "UPDATE requests SET outcome = ?, tokens = ? WHERE id = ?"
        self._database.run(sql, outcome, tokens, request_id)

    def today(self) -> str:
        """The person's day, not Greenwich's."""
        return self._clock().astimezone().date().isoformat()

    def tokens_on(self, day: str) -> int:
        return self._database.value("SELECT tokens FROM days WHERE day = ?", day) or 0

    def count(self, day: str, tokens: int) -> None:
        self._database.run(
            "INSERT INTO days VALUES (?, ?) "
            "ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens",
            *(day, tokens),
        )

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps other runs, in any process, from counting meanwhile."""
        with self._database.transaction():
            yield

    def clear(self) -> None:
        """The days' counts stay, so this lifts no cap."""
        self._database.run("DELETE FROM requests")
        self._database.compact()

    def erase(self, shows_in: Callable[[str], bool]) -> None:
        """For a purge: a request that shows the text stays listed, without its body."""
        with self._database.transaction():
            for request_id, body in self._database.run("SELECT id, body FROM requests"):
                if any(map(shows_in, _texts_in(json.loads(body)))):
                    sql = "UPDATE requests SET body = ? WHERE id = ?"
                    self._database.run(sql, _ERASED, request_id)

    def close(self) -> None:
        if self._opened:
            self._opened.close()

    @property
    def _database(self) -> Database:
        with self._lock:
            if self._opened is None:
                self._opened = Store(self._file, MIGRATIONS)
            return self._opened


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
        yield from _texts_in(json_within(value))
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)
