"""Readings that were already made, kept by the hash of what they were made from."""

import hashlib
import os
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from stillroom.core.bundled import bundled
from stillroom.core.database import open_cache

# A file has two entries at most: all its facts, for the miner, and those that Guard last needed.
_SCHEMA = """
CREATE TABLE readings (
    complete INTEGER, path BLOB, question TEXT, stamp TEXT, digest BLOB, answer BLOB,
    PRIMARY KEY (complete, path)
)
"""
_ONE_BY_ONE_LIMIT = 50


class Entry(NamedTuple):
    """`stamp` is the file's size and times: while it holds, the file need not even be hashed."""

    question: str
    stamp: str
    digest: bytes
    answer: bytes


class ReadingCache:
    def __init__(self, folder: Path) -> None:
        self._database = open_cache(folder / "facts-1.db", _SCHEMA)

    def load(self, complete: bool, paths: Collection[str]) -> dict[str, Entry]:
        select = "SELECT path, question, stamp, digest, answer FROM readings WHERE complete = ?"
        if len(paths) > _ONE_BY_ONE_LIMIT:
            rows = self._database.run(select, complete)
        else:
            rows = [
                row
                for path in paths
                for row in self._database.run(f"{select} AND path = ?", complete, os.fsencode(path))
            ]
        return {os.fsdecode(row[0]): Entry(*row[1:]) for row in rows}

    def store(self, complete: bool, entries: dict[str, Entry]) -> None:
        if entries:
            self._database.run_many(
                "INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?, ?, ?)",
                ((complete, os.fsencode(path), *entry) for path, entry in entries.items()),
            )

    def forget(self, paths: Iterable[str]) -> None:
        rows = [(os.fsencode(path),) for path in paths]
        if rows:
            self._database.run_many(
                "DELETE FROM readings WHERE complete IN (0, 1) AND path = ?", rows
            )

    def close(self) -> None:
        self._database.close()


@cache
def reader_version() -> str:
    """Changes with the queries and the code that reads, so that no entry outlives its reader."""
    files = [*Path(__file__).parent.rglob("*.py"), *bundled("resources/queries").glob("*.scm")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()
