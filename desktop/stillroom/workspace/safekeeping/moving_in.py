"""Moving an import's staged files into the home. Every step can be taken again."""

import json
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.audit import AuditLog
from stillroom.core.change import RecordEdit
from stillroom.core.clock import system_clock
from stillroom.core.durable import replace_durably
from stillroom.core.layout import WITHOUT_PROJECT, stillroom_home
from stillroom.core.locks import holding, write_lock
from stillroom.core.records import write_records
from stillroom.core.state import open_global_state, open_state
from stillroom.core.storage.backups import back_up, fault_note
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import StorageError
from stillroom.workspace.safekeeping import stores
from stillroom.workspace.safekeeping.awaiting import await_clone
from stillroom.workspace.safekeeping.setting_aside import put_in_place, set_aside
from stillroom.workspace.watching import announce_replacement


@dataclass
class Moved:
    files: int = 0
    records: int = 0
    set_aside: list[Path] = field(default_factory=list)


def move_in(staged: Path, door: Door, summary: str) -> Moved:
    home, moved = stillroom_home(), Moved()
    for folder in sorted(staged.glob("projects/*")):
        here = home / "projects" / folder.name
        here.mkdir(parents=True, exist_ok=True, mode=0o700)
        with holding(write_lock(here)):
            if (folder / "project.json").exists():
                await_clone(folder.name, door)
                _forget_anchor(folder / "project.json")
            _move_all(folder, here, moved)
        announce_replacement(here)
    with holding(write_lock(home)):
        if (shared := staged / stores.GLOBAL).exists():
            moved.records = _add_global_records(shared)
            shared.unlink()
        _move_all(staged, home, moved)
    with closing(open_state(home / WITHOUT_PROJECT)) as state:
        AuditLog(state, system_clock).add(door, Action.IMPORT, summary)
    return moved


def _forget_anchor(note: Path) -> None:
    """It is a path of the other machine. Whatever is at that path here is another clone."""
    with suppress(ValueError, TypeError, RecursionError):
        without_anchor = dict(json.loads(note.read_bytes())) | {"anchor": ""}
        replace_durably(note, json.dumps(without_anchor).encode())


def _move_all(folder: Path, here: Path, moved: Moved) -> None:
    for file in sorted(each for each in folder.rglob("*") if each.is_file()):
        target = here / file.relative_to(folder)
        if kept := set_aside(target, "before-import"):
            moved.set_aside.append(kept)
        put_in_place(file, target)
        moved.files += 1
        if stores.is_store(target):
            fault_note(target).unlink(missing_ok=True)
            _try_to_back_up(target)


def _add_global_records(arriving: Path) -> int:
    """Those that are here stay as they are, and so does the absence of one that was purged."""
    with closing(Database(arriving)) as theirs:
        rows = theirs.run("SELECT collection, key, value FROM records WHERE value IS NOT NULL")
    with closing(open_global_state()) as ours, ours.transaction():
        known = set(ours.run("SELECT collection, key FROM records"))
        edits = [
            RecordEdit(collection, key, None, json.loads(value))
            for collection, key, value in rows
            if (collection, key) not in known
        ]
        write_records(ours, edits)
    if edits:
        _try_to_back_up(ours.path)
    return len(edits)


def _try_to_back_up(store: Path) -> None:
    # The next operation tries again.
    with suppress(StorageError):
        back_up(store)
