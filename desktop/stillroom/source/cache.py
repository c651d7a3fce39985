"""Readings that were already made, kept by the hash of what they were made from."""

import hashlib
import os
import zlib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stillroom.core.bundled import bundled
from stillroom.core.storage.cache import LooseCache

# A file has one entry for each purpose: the answer to what was last asked of it for that.
_SCHEMA = """
CREATE TABLE readings (
    purpose TEXT, path BLOB, question TEXT, stamp TEXT, digest BLOB, answer BLOB, checksum INTEGER,
    PRIMARY KEY (path, purpose)
)
"""
_COLUMNS = "path, question, stamp, digest, answer, checksum"
_ONE_BY_ONE_LIMIT = 50


class Entry(NamedTuple):
    """`stamp` is the file's size and times: while it holds, the file need not even be hashed."""

    question: str
    stamp: str
    digest: bytes
    answer: bytes


class ReadingCache:
    def __init__(self, folder: Path) -> None:
        self._database = LooseCache(folder / "facts-3.db", _SCHEMA)

    def load(self, purpose: str, paths: Collection[str]) -> dict[str, Entry]:
        select = f"SELECT {_COLUMNS} FROM readings WHERE purpose = ?"
        if len(paths) > _ONE_BY_ONE_LIMIT:
            rows = self._database.run(select, purpose)
        else:
            rows = [
                row
                for path in paths
                for row in self._database.run(f"{select} AND path = ?", purpose, os.fsencode(path))
            ]
        # SQLite does not notice damage within a long value.
        sound = (row for row in rows if isinstance(row[4], bytes) and zlib.crc32(row[4]) == row[5])
        return {os.fsdecode(row[0]): Entry(*row[1:5]) for row in sound}

    def store(self, purpose: str, entries: dict[str, Entry]) -> None:
        if entries:
            self._database.run_many(
                "INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    (purpose, os.fsencode(path), *entry, zlib.crc32(entry.answer))
                    for path, entry in entries.items()
                ),
            )

    def forget(self, paths: Iterable[str]) -> None:
        rows = [(os.fsencode(path),) for path in paths]
        if rows:
            self._database.run_many("DELETE FROM readings WHERE path = ?", rows)

    def close(self) -> None:
        self._database.close()


@cache
def reader_version() -> str:
    """Changes with the queries and the code that reads, so that no entry outlives its reader."""
    files = [*Path(__file__).parent.rglob("*.py"), *bundled("resources/queries").glob("*.scm")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
