"""Bringing what a clone has gathered by itself into the earlier state that it adopts."""

import json
import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, RecordEdit
from stillroom.core.gateway import Gateway
from stillroom.core.project import Project, main_worktree
from stillroom.core.project_note import revise_note, state_folder
from stillroom.core.records import CONNECTIONS, Records
from stillroom.core.state import open_state
from stillroom.core.storage.database import Database
from stillroom.core.text import counted

# Cards and counters, which no operation writes and no undo takes back.
_UNJOURNALLED = ("proposals", "uses", "recalls", "feedback", "daily_uses")
# What `disconnect` needs to restore this clone's files. The work tree is their first column.
_OF_A_WORKTREE = ("seams", "made_folders")


@dataclass(frozen=True)
class Carried:
    """`operation` is 0 if there was no record to bring over."""

    operation: int
    brought_over: int
    warnings: tuple[str, ...]


class Carrying:
    """Only copies, so the clone's own state stays as it is, and a repeat does no harm."""

    def __init__(self, project: Project, state: Database, gateway: Gateway) -> None:
        self._project = project
        self._state = state
        self._gateway = gateway
        clone = project.clone_id
        self._renamed = {main_worktree(clone, clone): main_worktree(project.id, clone)}

    def carry(self, door: Door) -> Carried:
        own_folder = state_folder(self._project.clone_id)
        with closing(open_state(own_folder)) as own, self._gateway.exclusive():
            differing = list(self._differing_records(own))
            # A connection describes this clone's files, so its own record is the true one.
            edits = [e for e in differing if e.before is None or e.collection == CONNECTIONS]
            self._copy_rows(own)
            self._copy_conversations()
            change = Change("Bring over what this clone had gathered", tuple(edits))
            if edits:
                self._gateway.submit(door, Action.ADOPT, change)
            operation = self._standing_operation()
            revise_note(self._project.clone_id, carrying="", carried_by=operation)
        warnings = []
        if clashes := len(differing) - len(edits):
            warnings.append(
                f"The two sides differ over {counted(clashes, 'record')}, such as a memory. The "
                "earlier side's is used; this clone's comes back with `stillroom adopt --undo`."
            )
        return Carried(operation, len(edits), tuple(warnings))

    def _standing_operation(self) -> int:
        """It may have been made by an attempt that a crash cut short."""
        ours = (Action.ADOPT, self._project.worktree)
        operations = self._gateway.journal.operations()
        standing = (
            op.id for op in operations if (op.action, op.worktree) == ours and not op.undone
        )
        return max(standing, default=0)

    def _differing_records(self, own: Database) -> Iterator[RecordEdit]:
        rows = own.run("SELECT collection, key, value FROM records WHERE value IS NOT NULL")
        with closing(Records(self._state)) as records:
            for collection, own_key, value in rows:
                key = self._connection_key(own_key) if collection == CONNECTIONS else own_key
                edit = RecordEdit(collection, key, records.get(collection, key), json.loads(value))
                if edit.before != edit.after:
                    yield edit

    def _connection_key(self, key: str) -> str:
        worktree, _, client = key.rpartition(":")
        return f"{self._renamed.get(worktree, worktree)}:{client}"

    def _copy_rows(self, own: Database) -> None:
        with self._state.transaction():
            for table in (*_UNJOURNALLED, *_OF_A_WORKTREE):
                rows = own.run(f"SELECT * FROM {table}")
                if not rows:
                    continue
                verb = "INSERT OR IGNORE"
                if table in _OF_A_WORKTREE:
                    verb = "REPLACE"
                    rows = [(self._renamed.get(name, name), *rest) for name, *rest in rows]
                places = ", ".join("?" * len(rows[0]))
                self._state.run_many(f"{verb} INTO {table} VALUES ({places})", rows)

    def _copy_conversations(self) -> None:
        for file in state_folder(self._project.clone_id).glob("conversations/*"):
            copy = self._project.state_folder / "conversations" / file.name
            if not copy.exists():
                copy.parent.mkdir(exist_ok=True)
                shutil.copy2(file, copy)
