"""Taking in an export. Nothing outside a staging folder changes until all of it is known sound."""

import errno
import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import apsw

from stillroom.core.actors import Action, Door
from stillroom.core.audit import AuditLog
from stillroom.core.clock import system_clock
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.file_errors import changing
from stillroom.core.known_files import digest_of
from stillroom.core.layout import stillroom_home
from stillroom.core.locks import holding
from stillroom.core.project_note import read_note
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError, newer_format, system_failure
from stillroom.core.storage.files import fault_in, has_content, inspecting
from stillroom.core.storage.store import require_intact
from stillroom.workspace.safekeeping import archive, stores
from stillroom.workspace.safekeeping.arrival import Arrival, was_imported
from stillroom.workspace.safekeeping.setting_aside import renew_identity

_SCHEMA = "SELECT type, name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name"
_LAST_OPERATION = "SELECT id, at FROM operations WHERE door != ? ORDER BY id DESC LIMIT 1"


@dataclass(frozen=True)
class ImportedProject:
    id: str
    # Where it was last opened, as a rule on the other machine.
    root: str
    # False if all its History was here already.
    is_imported: bool


@dataclass(frozen=True)
class Imported:
    projects: tuple[ImportedProject, ...]
    files: int
    global_records: int
    set_aside: tuple[str, ...]


def import_all(file: Path, door: Door, *, may_replace: bool = False) -> Imported:
    arrival = Arrival()
    with changing(stillroom_home()):
        stillroom_home().mkdir(parents=True, exist_ok=True, mode=0o700)
        with holding(arrival.lock()):
            arrival.finish()
            summary = f"Import {file.name}"
            try:
                arrival.staged.mkdir(parents=True, mode=0o700)
                digest = digest_of(archive.unpack(file, arrival.staged))
                projects = _prepare(arrival.staged, file, is_repeat=was_imported(digest))
                if not may_replace:
                    _require_nothing_displaced(arrival.staged)
                _audit_in_projects(arrival.staged, door, summary)
                arrival.commit(door, summary, digest)
            finally:
                # Without the commit, this only clears the staging folder away.
                arrived = arrival.finish()
    listed = (
        ImportedProject(each, read_note(each).root, is_new) for each, is_new in projects.items()
    )
    return Imported(
        tuple(listed), arrived.files, arrived.records, tuple(map(str, arrived.set_aside))
    )


def _prepare(staged: Path, source: Path, *, is_repeat: bool) -> dict[str, bool]:
    """Leaves only what is to be moved in. Returns for each project whether it is."""
    for store in (*staged.glob(stores.GLOBAL), *staged.glob("projects/*/*.db")):
        _require_readable(store, f"{store.relative_to(staged).as_posix()} in {source}")
    require_intact(stillroom_home() / stores.GLOBAL)
    projects = {}
    for folder in sorted(staged.glob("projects/*")):
        here = stillroom_home() / folder.relative_to(staged)
        projects[folder.name] = not _is_here_already(folder / stores.STATE, here / stores.STATE)
        if not projects[folder.name]:
            shutil.rmtree(folder)
        elif has_content(here / stores.STATE):
            renew_identity(folder / stores.STATE)
    for file, target in _with_targets(staged):
        if _is_needless(file, target, is_repeat=is_repeat):
            file.unlink()
        else:
            _require_room_for(target)
    return projects


def _require_nothing_displaced(staged: Path) -> None:
    for arriving in staged.glob(f"projects/*/{stores.STATE}"):
        present = stillroom_home() / arriving.relative_to(staged)
        if has_content(present) and not _holds_history_of(arriving, present):
            note = read_note(present.parent.name)
            root = read_note(note.heir).root if note.heir else note.root
            raise RefusedError(
                f"{root} has History here that the export lacks, and the two cannot be merged.",
                "Nothing was imported. To take the export's, first run `stillroom export` so that "
                "you can go back, and then import with --replace.",
            )


def _with_targets(staged: Path) -> Iterator[tuple[Path, Path]]:
    for file in sorted(staged.rglob("*")):
        if file.is_file():
            yield file, stillroom_home() / file.relative_to(staged)


def _require_readable(store: Path, name: str) -> None:
    migrations = stores.MIGRATIONS[store.name]
    try:
        with inspecting(store) as connection, closing(apsw.Connection(":memory:")) as model:
            version = connection.pragma("user_version")
            if version > len(migrations):
                raise newer_format(name, version, len(migrations))
            for migration in migrations[:version]:
                model.execute(migration).fetchall()
            is_ours = version > 0 and list(connection.execute(_SCHEMA)) == list(
                model.execute(_SCHEMA)
            )
            is_sound = is_ours and not fault_in(connection)
    except DamagedStoreError:
        is_sound = False
    if not is_sound:
        raise FormatError(
            f"{name} is damaged.",
            "Nothing was imported. Run `stillroom doctor` on the other machine, and export again.",
        )


def _is_here_already(arriving: Path, present: Path) -> bool:
    return has_content(present) and (not arriving.exists() or _holds_history_of(present, arriving))


def _holds_history_of(state: Path, other: Path) -> bool:
    """Whether a state has the other's last operation, and so all before it."""
    with inspecting(state) as holder, inspecting(other) as held:
        sql = "SELECT 1 FROM operations WHERE id = ? AND at = ?"
        lasts = list(held.execute(_LAST_OPERATION, (Door.OUTSIDE,)))
        return all(holder.execute(sql, last).get for last in lasts)


def _is_needless(file: Path, target: Path, *, is_repeat: bool) -> bool:
    if not target.is_file() or stores.is_store(target):
        return False
    # The note here names this machine's clone, and a repeat must not take back later edits.
    is_note = file.name == "project.json" and target.parent.parent.name == "projects"
    return is_note or is_repeat or filecmp.cmp(file, target, shallow=False)


def _require_room_for(target: Path) -> None:
    """Once the first file has moved, there is no way but forward."""
    folder = next(each for each in target.parents if os.path.lexists(each))
    if not folder.is_dir():
        raise system_failure(folder, errno.ENOTDIR)
    if not os.access(folder, os.W_OK):
        raise system_failure(folder, errno.EACCES)


def _audit_in_projects(staged: Path, door: Door, summary: str) -> None:
    for state in staged.glob(f"projects/*/{stores.STATE}"):
        with closing(Database(state)) as database:
            AuditLog(database, system_clock).add(door, Action.IMPORT, summary)
