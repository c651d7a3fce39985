"""Disposable data, which starts afresh whenever it is found damaged or gone.

Put the format's version in the file's name, so that two releases never share a cache.
"""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from stillroom.core.errors import DamagedCacheError, StillroomError
from stillroom.core.file_errors import changing
from stillroom.core.locks import holding, write_lock
from stillroom.core.storage import files
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import NewerFormatError
from stillroom.core.storage.migrations import migrate

AnswerT = TypeVar("AnswerT")

# One answer may rest on several caches, and each of them may be damaged.
_MOST_DAMAGED = 4


def surviving_damage(work: Callable[[], AnswerT]) -> AnswerT:
    """Starts `work` again whenever a cache is emptied under it."""
    for _ in range(_MOST_DAMAGED):
        with suppress(DamagedCacheError):
            return work()
    return work()


class Cache(Database):
    """Its rows rest on each other, so its owner works within `surviving_damage`."""

    def __init__(self, path: Path, schema: str) -> None:
        self._schema = schema
        self._times_created = 0
        with suppress(DamagedCacheError):
            super().__init__(path)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """For turning rows into values. SQLite does not notice damage within a long one."""
        try:
            yield
        except (ValueError, zlib.error) as error:
            with self._lock:
                raise self._on_damage(error) from error

    def _reopen(self) -> None:
        known, times_created = self._file, self._times_created
        super()._reopen()
        is_replaced = known and self._file and known.inode != self._file.inode
        if is_replaced or times_created != self._times_created:
            raise self._emptied()

    def _open(self) -> None:
        if self._has_orphaned_log():
            with self._renewing():
                if self._has_orphaned_log():
                    files.remove_database(self.path)
        self._connect()
        try:
            migrate(self, [self._schema], self._before_creating)
            self.run("PRAGMA synchronous = NORMAL")
        except DamagedCacheError:
            raise
        except NewerFormatError as error:
            # A newer format would have another name.
            raise self._on_damage(error) from error
        except StillroomError:
            self._disconnect()
            raise

    def _before_creating(self, version: int) -> None:
        self._times_created += 1

    def _has_orphaned_log(self) -> bool:
        """Another process may still use it, with the file that was deleted."""
        return files.beside(self.path, "-shm").exists() and not files.has_content(self.path)

    def _on_damage(self, error: Exception) -> StillroomError:
        damaged = self._file
        with self._renewing():
            found = files.footprint(self.path)
            # Only now, or the file of a process that was quicker could have got the same inode.
            self._disconnect()
            if not (found and damaged) or found.inode == damaged.inode:
                files.remove_database(self.path)
        self._open()
        return self._emptied()

    def _emptied(self) -> DamagedCacheError:
        return DamagedCacheError(
            f"{self.path} keeps being damaged or deleted.",
            "Check its disk, and that no other program changes that folder.",
        )

    @contextmanager
    def _renewing(self) -> Iterator[None]:
        with holding(write_lock(self.path.parent, "renewal")), changing(self.path):
            yield


class LooseCache(Cache):
    """Each row stands alone, so a statement that meets damage just runs on the empty cache."""

    def _use(self, statement: Callable[[], AnswerT]) -> AnswerT:
        use = super()._use
        with self._lock:
            was_in_transaction = self._is_in_transaction()
            try:
                return use(statement)
            except DamagedCacheError:
                if was_in_transaction:
                    self.run("BEGIN IMMEDIATE")
                return use(statement)
