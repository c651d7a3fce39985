"""SQLite files that threads and processes share: lasting stores and disposable caches."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import apsw

from stillroom.core.database_errors import BusyError, DamagedStoreError, explained, system_failure
from stillroom.core.errors import DamagedCacheError, StillroomError

Row = tuple[Any, ...]
Value = int | float | str | bytes | None

_BUSY_TIMEOUT_MS = 60_000


class Database:
    """One connection in WAL mode. A transaction keeps this process's other threads waiting."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._connect()

    def run(self, sql: str, *parameters: Value) -> list[Row]:
        """Runs SQL to its end and returns its rows."""
        with self._access():
            return list(self._connection.execute(sql, parameters))

    def run_many(self, sql: str, rows: Iterable[Sequence[Value]]) -> None:
        with self.transaction(), self._access():
            self._connection.executemany(sql, (tuple(row) for row in rows))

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
            if self._connection.in_transaction:
                yield
                return
            # A deferred transaction that starts to write fails at once if another has written.
            self.run("BEGIN IMMEDIATE")
            try:
                yield
                self.run("COMMIT")
            finally:
                if self._connection.in_transaction:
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
            self._connection.close()

    def _connect(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._connection = apsw.Connection(str(self.path))
        except OSError as error:
            raise system_failure(self.path, error.errno) from error
        except apsw.Error as error:
            raise explained(self.path, error) or error from None
        self._connection.set_busy_timeout(_BUSY_TIMEOUT_MS)

    @contextmanager
    def _access(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (apsw.NotADBError, apsw.CorruptError) as error:
                raise self._on_damage(error) from error
            except apsw.Error as error:
                if failure := explained(self.path, error, self._system_error(error)):
                    raise failure from error
                raise

    def _system_error(self, error: apsw.Error) -> int:
        # After a failed open, the errno is that of SQLite's second try, for reading alone.
        return self._connection.system_errno if isinstance(error, apsw.IOError) else 0

    def _on_damage(self, error: apsw.Error) -> StillroomError:
        return DamagedStoreError(self.path, f"is damaged ({error})")


class Cache(Database):
    """Disposable data: see `open_cache`."""

    def __init__(self, path: Path, schema: str) -> None:
        super().__init__(path)
        self._schema = schema
        with suppress(DamagedCacheError):
            self._prepare()

    def _prepare(self) -> None:
        _migrate(self, [self._schema])
        self.run("PRAGMA synchronous = NORMAL")

    def _on_damage(self, error: apsw.Error) -> StillroomError:
        self._connection.close()
        for suffix in ("", "-wal", "-shm"):
            self.path.with_name(self.path.name + suffix).unlink(missing_ok=True)
        self._connect()
        self._prepare()
        return DamagedCacheError(f"{self.path} was damaged, and has been emptied.", "Try again.")


def open_store(path: Path, migrations: Sequence[str]) -> Database:
    """Opens lasting data. Its format version is the number of migrations that it has had."""
    database = Database(path)
    try:
        _migrate(database, migrations)
    except StillroomError:
        database.close()
        raise
    return database


def open_cache(path: Path, schema: str) -> Database:
    """Opens disposable data, which starts afresh whenever it is found damaged.

    Put the format's version in the file's name, so that two releases never share a cache.
    """
    return Cache(path, schema)


def _migrate(database: Database, migrations: Sequence[str]) -> None:
    if database.value("PRAGMA user_version") == len(migrations):
        return
    with database.transaction():
        version = database.value("PRAGMA user_version")
        if version > len(migrations):
            raise StillroomError(
                f"{database.path} is in format {version}, and this Stillroom reads formats up to "
                f"{len(migrations)}.",
                "Upgrade Stillroom.",
            )
        for migration in migrations[version:]:
            database.run(migration)
        database.run(f"PRAGMA user_version = {len(migrations)}")
    _enter_wal_mode(database)


def _enter_wal_mode(database: Database) -> None:
    # This switch ignores the busy timeout, so it collides with a second first-time opener.
    # The mode is stored in the file, and asking again succeeds once the other has set it.
    while True:
        try:
            database.run("PRAGMA journal_mode = WAL")
        except BusyError:
            database.run("BEGIN IMMEDIATE; COMMIT")
        else:
            return
