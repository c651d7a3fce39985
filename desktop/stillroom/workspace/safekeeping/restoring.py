"""Checking every store, and putting the latest sound backup in the place of a damaged one.

None of this needs a Workspace, which a damaged store keeps from opening.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.audit import AuditLog
from stillroom.core.clock import system_clock
from stillroom.core.errors import StillroomError
from stillroom.core.locks import holding, write_lock
from stillroom.core.storage import backups
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError, NewerFormatError, newer_format
from stillroom.core.storage.files import copy_database, fault_in, has_content, inspecting
from stillroom.core.storage.store import Store, require_intact
from stillroom.workspace.safekeeping.arrival import finish_import
from stillroom.workspace.safekeeping.setting_aside import put_in_place, renew_identity, set_aside
from stillroom.workspace.safekeeping.stores import MIGRATIONS, SENT, STATE, places_of_stores
from stillroom.workspace.watching import announce_replacement


@dataclass(frozen=True)
class Restored:
    store: Path
    fault: str
    # None if the file was missing.
    set_aside: Path | None
    # None if there was no sound backup, so that the store starts empty.
    backup_from: datetime | None
    # The summaries of the later operations, as far as the damaged file still tells them.
    lost_operations: tuple[str, ...]


@dataclass(frozen=True)
class Checked:
    sound: tuple[Path, ...]
    restored: tuple[Restored, ...]
    failures: tuple[StillroomError, ...]


def restore_damaged_stores(door: Door) -> Checked:
    """Those of all projects, since the persona and a purge read them all."""
    # An import that a damaged store holds up goes on at the next open.
    with suppress(DamagedStoreError):
        finish_import()
    sound, restored, failures = [], [], []
    for store in places_of_stores():
        try:
            if _fault_of(store) and (outcome := _restore(store, door)):
                restored.append(outcome)
            elif _holds_something(store):
                sound.append(store)
                backups.fault_note(store).unlink(missing_ok=True)
                if store.name != SENT and backups.is_behind(store):
                    backups.back_up(store)
        except StillroomError as error:
            failures.append(error)
    return Checked(tuple(sound), tuple(restored), tuple(failures))


def _fault_of(store: Path) -> str | None:
    try:
        if not has_content(store):
            require_intact(store)
            return None
        with inspecting(store) as connection:
            version, known = connection.pragma("user_version"), len(MIGRATIONS[store.name])
            # What this release would take for damage may be a later one's schema.
            if version > known:
                raise newer_format(store, version, known)
            fault = fault_in(connection)
            if not fault and not version and backups.backups_of(store):
                return "is empty"
    except DamagedStoreError as error:
        return error.fault
    return fault and f"is damaged ({fault})"


def _holds_something(store: Path) -> bool:
    if not has_content(store):
        return False
    with inspecting(store) as connection:
        return bool(connection.pragma("user_version"))


def _restore(store: Path, door: Door) -> Restored | None:
    """Cut short at any point, it leaves a store that is still refused, and can be run again."""
    with holding(write_lock(store.parent)):
        with backups.holding_backups(store):
            # Another doctor may have been first.
            if not (fault := _fault_of(store)):
                return None
            backups.fault_note(store).write_text(fault, "utf-8")
            draft = backups.draft_of(store)
            backup = _copy_latest_sound(store, draft)
            lost = tuple(_operations_beyond(store, draft)) if store.name == STATE else ()
            kept = set_aside(store, "damaged")
            if backup:
                put_in_place(draft, store)
            backups.fault_note(store).unlink()
        restored = Restored(store, fault, kept, backup and backup.at, lost)
        if store.name == STATE:
            _audit(restored, door)
            announce_replacement(store.parent)
    return restored


def _copy_latest_sound(store: Path, draft: Path) -> backups.Backup | None:
    for backup in backups.backups_of(store):
        try:
            copy_database(backup.file, draft)
        except DamagedStoreError:
            set_aside(backup.file, "damaged")
        else:
            renew_identity(draft)
            return backup
    return None


def _operations_beyond(damaged: Path, draft: Path) -> Iterator[str]:
    last = 0
    if draft.exists():
        with closing(Database(draft)) as copy:
            last = copy.value("SELECT coalesce(max(id), 0) FROM operations")
    sql = "SELECT summary FROM operations WHERE id > ? AND door != ? ORDER BY id"
    # SQLite would delete the log of an empty file.
    if has_content(damaged):
        with suppress(StillroomError), inspecting(damaged) as connection:
            yield from (
                str(summary) for (summary,) in connection.execute(sql, (last, Door.OUTSIDE))
            )


def _audit(restored: Restored, door: Door) -> None:
    at = restored.backup_from
    how = f"from the backup of {at:%Y-%m-%d %H:%M} UTC" if at else "as empty, with no backup"
    with suppress(NewerFormatError), closing(Store(restored.store, MIGRATIONS[STATE])) as state:
        AuditLog(state, system_clock).add(door, Action.RESTORE, f"Restore {STATE} {how}")
