"""An SQLite file that threads and processes share. `store.py` and `cache.py` open one."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import apsw

from stillroom.core.errors import StillroomError
from stillroom.core.storage import files
from stillroom.core.storage.errors import DamagedStoreError, explained, system_failure

Row = tuple[Any, ...]
Value = int | float | str | bytes | None
AnswerT = TypeVar("AnswerT")


class Database:
    """One connection in WAL mode. A transaction keeps this process's other threads waiting.

    It follows its path: if the file there is deleted, replaced or cut short, it connects anew.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.times_connected = 0
        self._lock = threading.RLock()
        # The file as it was last seen. None while there is no connection to it.
        self._file: files.Footprint | None = None
        self._is_closed = False
        self._open()

    def run(self, sql: str, *parameters: Value) -> list[Row]:
        """Runs SQL to its end and returns its rows."""
        return self._use(lambda: list(self._connection.execute(sql, parameters)))

    def run_many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        listed = [tuple(row) for row in rows]
        with self.transaction():
            self._use(lambda: self._connection.executemany(sql, listed))

    def value(self, sql: str, *parameters: Value) -> Any:
        """The first column of the first row, or None."""
        rows = self.run(sql, *parameters)
        return rows[0][0] if rows else None

    def pairs(self, sql: str, *parameters: Value) -> dict[Any, Any]:
        """The second column of each row, by its first."""
        return dict(self.run(sql, *parameters))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. An inner transaction is part of the outer one."""
        with self._lock:
            if self._is_in_transaction():
                yield
                return
            # A deferred transaction that starts to write fails at once if another has written.
            self.run("BEGIN IMMEDIATE")
            try:
                yield
                self.run("COMMIT")
            finally:
                if self._is_in_transaction():
                    self.run("ROLLBACK")

    def compact(self) -> bool:
        """Clears what was deleted from the file and its log. False if a reader is in the way."""
        # A full-text index keeps deleted words until its segments are merged.
        for (table,) in self.run("SELECT name FROM sqlite_schema WHERE sql LIKE '%USING fts5%'"):
            self.run(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        self.run("VACUUM")
        is_blocked = self.value("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_blocked

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._connection.close()

    def _use(self, statement: Callable[[], AnswerT]) -> AnswerT:
        with self._lock:
            if not self._is_closed and not self._is_in_transaction():
                self._follow_file()
            try:
                return statement()
            except (apsw.Error, UnicodeDecodeError) as error:
                if failure := self._failure(error):
                    raise failure from error
                raise

    def _is_in_transaction(self) -> bool:
        return self._file is not None and self._connection.in_transaction

    def _follow_file(self) -> None:
        known, found = self._file, files.footprint(self.path)
        # To read the mapped pages of a file that has been cut short would end the process.
        if known and found and found.inode == known.inode and found.size >= known.size:
            self._file = found
        else:
            self._reopen()

    def _reopen(self) -> None:
        self._disconnect()
        self._open()

    def _open(self) -> None:
        self._connect()

    def _connect(self) -> None:
        before = files.footprint(self.path)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._connection = apsw.Connection(str(self.path))
        except OSError as error:
            raise system_failure(self.path, error.errno) from error
        except apsw.Error as error:
            raise explained(self.path, error) or error from None
        self._connection.set_busy_timeout(files.BUSY_TIMEOUT_MS)
        self._file = before or files.footprint(self.path)
        self.times_connected += 1

    def _disconnect(self) -> None:
        if self._file is not None:
            files.leave_as_it_is(self._connection)
            self._connection.close()
            self._file = None

    def _failure(self, error: Exception) -> StillroomError | None:
        """None if the error is a bug of ours."""
        is_doubtful = isinstance(error, apsw.SQLError | apsw.ConstraintError | apsw.TooBigError)
        if isinstance(error, files.SIGNS_OF_DAMAGE) or (is_doubtful and self._has_fault()):
            files.leave_as_it_is(self._connection)
            return self._on_damage(error)
        # After a failed open, the errno is that of SQLite's second try, for reading alone.
        system_error = self._connection.system_errno if isinstance(error, apsw.IOError) else 0
        return explained(self.path, error, system_error)

    def _has_fault(self) -> bool:
        return files.fault_in(self._connection) is not None

    def _on_damage(self, error: Exception) -> StillroomError:
        return DamagedStoreError(self.path, f"is damaged ({error})")
