"""What IDEs asked of a project and what they were given, whichever process answered."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from stillroom.core.clock import Clock, timestamp
from stillroom.core.redaction import redacted_start
from stillroom.core.storage.cache import LooseCache

KEPT = 500
MAX_CHARACTERS = 4000

_SCHEMA = """
CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY, at TEXT, client TEXT, door TEXT, event TEXT, asked TEXT, given TEXT,
    failed INTEGER
)"""
_ERASED = "Erased by a purge."
_ID = re.compile(r"[\w-]+")
_COLUMNS = "at, client, door, event, asked, given, failed"
_LAST_OF_EACH = "SELECT max(id) FROM exchanges GROUP BY client, door, event"


class Exchange(NamedTuple):
    """`door` is `mcp` or `hook`, and `event` the tool or the hook's event.

    For a hook `client` is the id that `connect` takes. For MCP it is what the IDE calls itself.
    """

    at: str
    client: str
    door: str
    event: str
    asked: str
    given: str
    failed: bool


class Activity:
    """A log, and so disposable. Every exchange touches `bell`, which a window can watch."""

    def __init__(self, state_folder: Path, clock: Clock) -> None:
        self.bell = state_folder / "asked"
        self._file = state_folder / "activity-1.db"
        self._clock = clock

    def add(
        self, client: str, door: str, event: str, asked: str, given: str, *, failed: bool = False
    ) -> None:
        at = timestamp(self._clock)
        texts = map(_kept_part, (client, door, event, asked, given))
        with self._database.transaction():
            self._database.run(
                f"INSERT INTO exchanges ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)",
                at,
                *texts,
                failed,
            )
            self._database.run(
                "DELETE FROM exchanges WHERE id <= last_insert_rowid() - ? "
                f"AND id NOT IN ({_LAST_OF_EACH})",
                KEPT,
            )
        self.bell.write_text(at, "utf-8")

    def ring(self) -> None:
        """Has a running app review the Recipes. With no bell, none has ever listened."""
        with suppress(OSError):
            os.utime(self.bell)

    def latest(self) -> list[Exchange]:
        """The newest first. The last of each client, door and event is kept however old it is."""
        rows = self._database.run(f"SELECT {_COLUMNS} FROM exchanges ORDER BY id DESC")
        return [Exchange._make((*row[:-1], bool(row[-1]))) for row in rows]

    def erase(self, shows_it: Callable[[str], bool], ids: Collection[str]) -> None:
        """For a purge. The exchanges stay, since they prove that a client is connected."""
        with self._database.transaction():
            for number, *texts in self._database.run("SELECT id, asked, given FROM exchanges"):
                text = "\n".join(texts)
                if shows_it(text) or not set(_ID.findall(text)).isdisjoint(ids):
                    self._database.run(
                        "UPDATE exchanges SET asked = '', given = ? WHERE id = ?", _ERASED, number
                    )
        self.bell.write_text(timestamp(self._clock), "utf-8")

    def close(self) -> None:
        if "_database" in vars(self):
            self._database.close()

    @cached_property
    def _database(self) -> LooseCache:
        return LooseCache(self._file, _SCHEMA)


def _kept_part(text: str) -> str:
    kept = redacted_start(text, MAX_CHARACTERS + 1)
    return kept if len(kept) <= MAX_CHARACTERS else kept[:MAX_CHARACTERS] + "…"
