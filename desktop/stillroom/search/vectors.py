"""One model's vectors, in sqlite-vec. Each is kept under a digest of what was embedded."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np
import sqlite_vec

from stillroom.core.storage.cache import Cache
from stillroom.search.catalogue import Numbers, Scores

# Raise the number whenever the schema changes, or what is embedded of a text.
_FILE = "vectors-1-{fingerprint}.db"
_SCHEMA = """
    CREATE TABLE seen (key INTEGER PRIMARY KEY, has_vector INTEGER NOT NULL);
    CREATE VIRTUAL TABLE vectors USING vec0(
        vector float[{dimensions}], collection text, chunk_size=256
    );
"""
_MOST_NEAREST = 4096
_MAPPED_BYTES = 2**30


class _VectorCache(Cache):
    def _connect(self) -> None:
        super()._connect()
        self._connection.enable_load_extension(True)
        self._connection.load_extension(sqlite_vec.loadable_path())
        self._connection.enable_load_extension(False)
        self.run(f"PRAGMA mmap_size = {_MAPPED_BYTES}")


class Vectors:
    def __init__(self, folder: Path, fingerprint: str, dimensions: int) -> None:
        name = _FILE.format(fingerprint=fingerprint)
        remove_vectors(folder, but=name)
        self._database = _VectorCache(folder / name, _SCHEMA.format(dimensions=dimensions))

    def version(self) -> tuple[int, ...]:
        """Changes with every write, by any process."""
        others = self._database.value("PRAGMA data_version")
        own = self._database.value("SELECT total_changes()")
        return self._database.times_connected, others, own

    def seen(self) -> dict[int, int]:
        """Each key that has been dealt with, and whether it got a vector."""
        return self._database.pairs("SELECT key, has_vector FROM seen")

    def add(self, passages: Iterable[tuple[int, str, Scores | None]]) -> None:
        """Takes each passage's key, collection and vector. Another process may have been first."""
        with self._database.transaction():
            for key, collection, vector in passages:
                is_new = self._database.run(
                    "INSERT OR IGNORE INTO seen VALUES (?, ?) RETURNING 1", key, vector is not None
                )
                if is_new and vector is not None:
                    self._database.run(
                        "INSERT INTO vectors (rowid, vector, collection) VALUES (?, ?, ?)",
                        key,
                        vector.tobytes(),
                        collection,
                    )

    def remove(self, keys: Collection[int]) -> None:
        with self._database.transaction():
            for table in ("seen", "vectors"):
                rows = [(key,) for key in keys]
                self._database.run_many(f"DELETE FROM {table} WHERE rowid = ?", rows)

    def nearest(
        self, vector: Scores, collections: Collection[str], count: int
    ) -> tuple[Numbers, Scores]:
        """Keys and their cosines, the nearest first."""
        marks = ", ".join("?" * len(collections))
        distances = self._database.pairs(
            "SELECT rowid, distance FROM vectors "
            f"WHERE vector MATCH ? AND k = ? AND collection IN ({marks})",
            vector.tobytes(),
            min(count, _MOST_NEAREST),
            *collections,
        )
        # Between vectors of length 1, the distance gives the cosine, and is quicker to find.
        cosines = 1 - np.fromiter(distances.values(), np.float32) ** 2 / 2
        return np.fromiter(distances, np.int64), cosines.astype(np.float32)

    def close(self) -> None:
        self._database.close()


def remove_vectors(folder: Path, but: str = "") -> None:
    """With no exception named, a provider's vectors go too, from their folder within."""
    for file in folder.glob("vectors-*" if but else "**/vectors-*"):
        if not (but and file.name.startswith(but)):
            # Windows keeps a file that another process has open.
            with suppress(PermissionError):
                file.unlink(missing_ok=True)
