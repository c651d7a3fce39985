"""A store's backups: checked copies, in a folder beside it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from stillroom.core.clock import Clock, system_clock
from stillroom.core.durable import sync_folder
from stillroom.core.file_errors import changing
from stillroom.core.locks import holding, write_lock
from stillroom.core.storage.errors import DamagedStoreError
from stillroom.core.storage.files import beside, copy_database, has_content, remove_database

FOLDER = "backups"
TIME_FORMAT = "%Y%m%dT%H%M%S.%fZ"

_NAME = re.compile(r"(?P<store>.+)\.(?P<at>\d{8}T\d{6}\.\d{6}Z)(?P<format>\.format-\d+)?\.bak")
# A disk's clock is coarse, and a copy takes a while.
_MARGIN_SECONDS = 2
_LATEST_KEPT = 2
_EARLIER_DAYS_KEPT = 3


class Backup(NamedTuple):
    at: datetime
    file: Path
    is_before_migration: bool


def backups_of(store: Path) -> list[Backup]:
    """The newest first."""
    found = [
        Backup(datetime.fromisoformat(name["at"]), file, bool(name["format"]))
        for file in (store.parent / FOLDER).glob(f"{store.name}.*.bak")
        if (name := _NAME.fullmatch(file.name))
    ]
    return sorted(found, reverse=True)


def is_behind(store: Path) -> bool:
    """Whether the store may have been written to since its latest backup."""
    files = filter(has_content, (store, beside(store, "-wal")))
    try:
        written = max((file.stat().st_mtime for file in files), default=None)
        backed_up = [backup.file.stat().st_mtime for backup in backups_of(store)[:1]]
    except FileNotFoundError:
        return True
    return written is not None and not any(written < at - _MARGIN_SECONDS for at in backed_up)


def back_up(store: Path, clock: Clock = system_clock, *, before_leaving_format: int = 0) -> None:
    """Older backups go only once the new one is known to be sound."""
    with holding_backups(store):
        _add(store, clock, f".format-{before_leaving_format}" if before_leaving_format else "")
        backups = backups_of(store)
        for backup in set(backups) - _worth_keeping(backups):
            remove_database(backup.file)


def replace_backups(store: Path) -> None:
    """For a purge: one new backup takes the place of all that may hold what was erased."""
    if not (store.parent / FOLDER).exists():
        return
    with holding_backups(store):
        draft_of(store)
        if earlier := backups_of(store):
            _add(store, system_clock, "")
        for backup in earlier:
            remove_database(backup.file)


def fault_note(store: Path) -> Path:
    """Exists once a backup has found damage, so that no more work goes into that store."""
    return store.parent / FOLDER / f"{store.name}.fault"


def draft_of(store: Path) -> Path:
    """For whoever holds the backups. What a crash left there is removed."""
    draft = store.parent / FOLDER / f"{store.name}.draft"
    remove_database(draft)
    return draft


@contextmanager
def holding_backups(store: Path) -> Iterator[None]:
    folder = store.parent / FOLDER
    with changing(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        with holding(write_lock(folder, store.name)):
            yield


def _add(store: Path, clock: Clock, label: str) -> None:
    # The newest must come last by name, even if the clock has been set back.
    after_the_last = (each.at + timedelta(microseconds=1) for each in backups_of(store))
    at = max([clock().astimezone(UTC), *after_the_last])
    draft = draft_of(store)
    try:
        copy_database(store, draft)
    except DamagedStoreError as error:
        fault_note(store).write_text(error.fault, "utf-8")
        raise
    draft.replace(draft.with_name(f"{store.name}.{at:{TIME_FORMAT}}{label}.bak"))
    sync_folder(draft.parent)


def _worth_keeping(newest_first: list[Backup]) -> set[Backup]:
    last_of_day = {backup.at.date(): backup for backup in reversed(newest_first)}
    before_migrations = [backup for backup in newest_first if backup.is_before_migration]
    return {
        *newest_first[:_LATEST_KEPT],
        *sorted(last_of_day.values(), reverse=True)[: 1 + _EARLIER_DAYS_KEPT],
        *before_migrations[:1],
    }
