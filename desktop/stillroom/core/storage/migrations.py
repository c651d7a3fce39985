"""Bringing a database to today's format, whose version is the number of its migrations."""

from collections.abc import Callable, Sequence

from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import BusyError, newer_format


def migrate(database: Database, migrations: Sequence[str], before: Callable[[int], None]) -> None:
    """`before` is told the version that is about to be left, while no one else can write."""
    if _version(database, migrations) == len(migrations):
        return
    # First, since nothing would ask again after a crash that came between the two.
    _enter_wal_mode(database)
    with database.transaction():
        version = _version(database, migrations)
        if version == len(migrations):
            return
        before(version)
        for migration in migrations[version:]:
            database.run(migration)
        database.run(f"PRAGMA user_version = {len(migrations)}")


def _version(database: Database, migrations: Sequence[str]) -> int:
    version: int = database.value("PRAGMA user_version")
    if not 0 <= version <= len(migrations):
        raise newer_format(database.path, version, len(migrations))
    return version


def _enter_wal_mode(database: Database) -> None:
    # This switch ignores the busy timeout, so it collides with a second first-time opener.
    # The mode is stored in the file, and asking again succeeds once the other has set it.
    while True:
        try:
            database.run("PRAGMA journal_mode = WAL")
        except BusyError:
            database.run("BEGIN EXCLUSIVE; COMMIT")
        else:
            return
