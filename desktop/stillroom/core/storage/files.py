"""An SQLite database as files on the disk, seen from outside any connection that is in use.

Never open one of these with `open`: closing it drops the locks of the whole process's connections.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import apsw

from stillroom.core.storage.errors import DamagedStoreError, explained

SIDE_SUFFIXES = ("-wal", "-shm", "-journal")
BUSY_TIMEOUT_MS = 60_000

# Raised for damage, and for nothing else. We store only valid text.
SIGNS_OF_DAMAGE = (apsw.NotADBError, apsw.CorruptError, UnicodeDecodeError)
# SQLite checks its own structures, and not what a long value holds.
_JSON_COLUMNS = {"records": "value", "edits": "edit", "proposals": "proposal"}
_AS_JSON5 = 2
_FAILED_WRITES = (apsw.SQLITE_FULL, apsw.SQLITE_IOERR_WRITE, apsw.SQLITE_IOERR_FSYNC)


class Footprint(NamedTuple):
    inode: int
    size: int


def footprint(file: Path) -> Footprint | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return Footprint(status.st_ino, status.st_size)


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def has_content(file: Path) -> bool:
    found = footprint(file)
    return found is not None and found.size > 0


def remove_database(path: Path) -> None:
    for suffix in ("", *SIDE_SUFFIXES):
        beside(path, suffix).unlink(missing_ok=True)


def leave_as_it_is(connection: apsw.Connection) -> None:
    """Closing the last connection would otherwise write the log into the file."""
    connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1)


@contextmanager
def inspecting(path: Path) -> Iterator[apsw.Connection]:
    """A connection of its own, which neither makes the file nor migrates it."""
    try:
        with closing(apsw.Connection(str(path), apsw.SQLITE_OPEN_READWRITE)) as connection:
            connection.set_busy_timeout(BUSY_TIMEOUT_MS)
            # With no log there is nothing to write, and closing tidies away the one it made.
            if has_content(beside(path, "-wal")):
                leave_as_it_is(connection)
            yield connection
    except (apsw.Error, UnicodeDecodeError) as error:
        raise explained(path, error) or DamagedStoreError(path, f"is damaged ({error})") from error


def fault_in(connection: apsw.Connection) -> str | None:
    """What is wrong with a database, or None. This reads all of it."""
    try:
        if (verdict := connection.execute("PRAGMA integrity_check(1)").get) != "ok":
            return str(verdict).splitlines()[-1]
        for table, column in _JSON_COLUMNS.items():
            unreadable = f"{column} IS NOT NULL AND NOT json_valid({column}, {_AS_JSON5})"
            sql = f"SELECT 1 FROM {table} WHERE {unreadable} LIMIT 1"
            if connection.table_exists(None, table) and connection.execute(sql).get:
                return f"one of its {table} cannot be read"
    except (*SIGNS_OF_DAMAGE, apsw.SQLError) as error:
        return str(error)
    return None


def copy_database(path: Path, copy: Path) -> None:
    """Copies one moment of a store that may be in use, or raises if the copy is not sound."""
    try:
        copy.touch(mode=0o600)
        with inspecting(path) as source, closing(apsw.Connection(str(copy))) as target:
            _fill(target, source, copy)
            if fault := fault_in(target):
                raise DamagedStoreError(path, f"is damaged ({fault})")
            if not target.pragma("user_version"):
                raise DamagedStoreError(path, "is empty")
            # Half an operation is rolled back from the files as they are then, never later.
            if target.table_exists(None, "intents"):
                target.execute("DELETE FROM intents")
    except BaseException:
        remove_database(copy)
        raise


def _fill(target: apsw.Connection, source: apsw.Connection, copy: Path) -> None:
    try:
        with target.backup("main", source, "main") as backup:
            backup.step()
    except (apsw.NotADBError, apsw.CorruptError) as error:
        # A backup words its error from the target, which has none: "not an error".
        raise type(error)(fault_in(source) or "it cannot be copied") from error
    except (apsw.FullError, apsw.IOError) as error:
        # The source is only read.
        if error.extendedresult in _FAILED_WRITES:  # type: ignore[union-attr]  # not in the stubs
            raise explained(copy.parent, error, target.system_errno) or error from None
        raise
