"""The journal: every operation, with the edits that it made. Only a purge alters a row."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from stillroom.core.actors import Action, Actor, Door
from stillroom.core.change import Change, Edit, RecordEdit
from stillroom.core.clock import Clock, timestamp
from stillroom.core.project import Project
from stillroom.core.records import MEMORY_COLLECTIONS
from stillroom.core.storage.database import Database, Row
from stillroom.core.storage.parsed_rows import ParsedRows
from stillroom.core.stored_edits import dump_edit, load_edit

_COLUMNS = "id, at, actor, door, action, summary, worktree, branch, head, reverses"


@dataclass(frozen=True)
class Operation:
    id: int
    at: str
    actor: Actor
    door: Door
    action: Action
    summary: str
    worktree: str
    branch: str | None
    head: str | None
    # The operations that this one takes back. A redo takes back an undo.
    reverses: tuple[int, ...]
    undone: bool = False


class Journal:
    def __init__(self, database: Database, project: Project, clock: Clock) -> None:
        self._database = database
        self._project = project
        self._clock = clock
        self._operations = ParsedRows(
            database,
            f"SELECT group_concat(json_array({_COLUMNS}), char(10) ORDER BY id DESC) "
            "FROM operations",
            lambda line: _operation(json.loads(line)),
        )

    def append(
        self, door: Door, action: Action, change: Change, reverses: Sequence[int] = ()
    ) -> Operation:
        checkout = self._project.checkout()
        [row] = self._database.run(
            f"INSERT INTO operations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}",
            timestamp(self._clock),
            door.actor,
            door,
            action,
            change.summary,
            self._project.worktree,
            checkout.branch,
            checkout.head,
            json.dumps(list(reverses)),
        )
        operation = _operation(row)
        self._database.run_many(
            "INSERT INTO edits VALUES (?, ?, ?)",
            ((operation.id, _is_to_memory(edit), dump_edit(edit)) for edit in change.edits),
        )
        return operation

    def operations(self) -> list[Operation]:
        """Every operation of the project, the newest first."""
        return with_undone_marked(self._operations.read())

    def latest_here(self) -> Operation | None:
        """The last operation in this work tree."""
        rows = self._database.run(
            f"SELECT {_COLUMNS} FROM operations WHERE worktree = ? ORDER BY id DESC LIMIT 1",
            self._project.worktree,
        )
        return _operation(rows[0]) if rows else None

    def operations_on(self, path: str) -> list[Operation]:
        """Those that changed a file in this work tree, the newest first."""
        sql = "SELECT operation FROM edits WHERE is_to_memory = 0 AND edit ->> 'path' = ?"
        numbers = {number for (number,) in self._database.run(sql, path)}
        here = self._project.worktree
        return [each for each in self.operations() if each.id in numbers and each.worktree == here]

    def last_written(self) -> dict[str, str]:
        """When each file was last written here. A checkout counts only if it came first."""
        return self._database.pairs(
            "SELECT edit ->> 'path', coalesce(max(at) FILTER (WHERE action != ?), min(at)) "
            "FROM edits JOIN operations ON id = operation "
            "WHERE is_to_memory = 0 AND worktree = ? GROUP BY 1",
            Action.CHECKOUT,
            self._project.worktree,
        )

    def days(self) -> set[str]:
        """The dates, in UTC, that have an operation."""
        rows = self._database.run("SELECT DISTINCT substr(at, 1, 10) FROM operations")
        return {day for (day,) in rows}

    def edits(self, operation: Operation) -> tuple[Edit, ...]:
        return self._edits(operation, "ORDER BY rowid")

    def edits_outside_memory(self, operation: Operation) -> tuple[Edit, ...]:
        """Quick even for an import of many thousands of memories."""
        return self._edits(operation, "AND is_to_memory = 0 ORDER BY rowid")

    def memory_edits(self, operation: Operation, limit: int) -> tuple[tuple[Edit, ...], int]:
        """The first of an operation's edits to memory, and how many there are."""
        total = self._database.value(
            "SELECT count(*) FROM edits WHERE operation = ? AND is_to_memory = 1", operation.id
        )
        return self._edits(operation, f"AND is_to_memory = 1 ORDER BY rowid LIMIT {limit}"), total

    def is_empty(self, operation: Operation) -> bool:
        """As one is whose edits a purge has erased."""
        sql = "SELECT 1 FROM edits WHERE operation = ? LIMIT 1"
        return not self._database.run(sql, operation.id)

    def _edits(self, operation: Operation, clauses: str) -> tuple[Edit, ...]:
        sql = f"SELECT edit FROM edits WHERE operation = ? {clauses}"
        return tuple(load_edit(stored) for (stored,) in self._database.run(sql, operation.id))


def journalled_edits(database: Database) -> Iterator[Edit]:
    """Those of every operation."""
    return (load_edit(stored) for (stored,) in database.run("SELECT edit FROM edits"))


def file_history(database: Database, path: str) -> list[tuple[Operation, Edit]]:
    """Each operation that changed a file, in any work tree, with its edit. The oldest first."""
    rows = database.run(
        f"SELECT {_COLUMNS}, edit FROM edits JOIN operations ON id = operation "
        "WHERE is_to_memory = 0 AND edit ->> 'path' = ? ORDER BY id",
        path,
    )
    return [(_operation(row[:-1]), load_edit(row[-1])) for row in rows]


def with_undone_marked(newest_first: Sequence[Operation]) -> list[Operation]:
    """An operation is undone if a later one, which is not itself undone, reverses it."""
    undone: set[int] = set()
    marked = []
    for operation in newest_first:
        is_undone = operation.id in undone
        if not is_undone:
            undone.update(operation.reverses)
        unchanged = operation.undone == is_undone
        marked.append(operation if unchanged else replace(operation, undone=is_undone))
    return marked


def _is_to_memory(edit: Edit) -> bool:
    return isinstance(edit, RecordEdit) and edit.collection in MEMORY_COLLECTIONS


def _operation(row: Row) -> Operation:
    number, at, actor, door, action, summary, worktree, branch, head, reverses = row
    return Operation(
        id=number,
        at=at,
        actor=Actor(actor),
        door=Door(door),
        action=Action(action),
        summary=summary,
        worktree=worktree,
        branch=branch,
        head=head,
        reverses=tuple(json.loads(reverses)),
    )
