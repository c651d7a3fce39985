"""Lasting data. It is backed up before a migration, and never made anew over a loss."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from stillroom.core.errors import StillroomError
from stillroom.core.storage import files
from stillroom.core.storage.backups import back_up, backups_of, fault_note
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError
from stillroom.core.storage.migrations import migrate


class Store(Database):
    def __init__(self, path: Path, migrations: Sequence[str]) -> None:
        self._migrations = migrations
        super().__init__(path)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock:
            # Whatever went into a store that is known to be damaged would be lost with it.
            if not self._is_in_transaction() and fault_note(self.path).exists():
                require_intact(self.path)
            with super().transaction():
                yield

    def _open(self) -> None:
        require_intact(self.path)
        self._connect()
        try:
            migrate(self, self._migrations, self._before_migrating)
        except StillroomError:
            self._disconnect()
            raise

    def _before_migrating(self, version: int) -> None:
        if version:
            back_up(self.path, before_leaving_format=version)
        elif backups_of(self.path):
            raise DamagedStoreError(self.path, "is empty")


def require_intact(store: Path) -> None:
    """Raises if a store is known to be damaged, or once held something and is now gone."""
    with suppress(OSError):
        fault = fault_note(store).read_text("utf-8", errors="replace")
        raise DamagedStoreError(store, fault or "is damaged")
    # The log first: it is only ever made after the file, so a first opener cannot be in between.
    has_log = files.has_content(files.beside(store, "-wal"))
    if not files.has_content(store) and (has_log or backups_of(store)):
        raise DamagedStoreError(store, "is empty" if store.exists() else "is missing")
