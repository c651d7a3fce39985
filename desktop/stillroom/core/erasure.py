"""The Gateway's hands for a purge, the one change that rewrites the past."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Protocol

from stillroom.core.change import Edit, RecordEdit
from stillroom.core.proposals import Proposal, ProposalWriter
from stillroom.core.records import write_records
from stillroom.core.storage.database import Database
from stillroom.core.stored_edits import dump_edit, dump_edits, load_edit, load_edits

_EMPTIED = " (purged)"


class Erasure(Protocol):
    """What a purge takes out of one project's state."""

    @property
    def state_folder(self) -> Path: ...

    @property
    def ids(self) -> Collection[str]:
        """The entries whose counters go."""

    def remains_of(self, edit: Edit) -> Edit | None:
        """Equal contents must have equal remains, or undo would find a conflict."""

    def takes_card(self, card: Proposal) -> bool: ...

    def scrubbed(self, text: str) -> str: ...


def erase_records(database: Database, erasure: Erasure) -> None:
    with database.transaction():
        rows = database.run("SELECT collection, key, value FROM records WHERE value IS NOT NULL")
        edits = []
        for collection, key, value in rows:
            present = RecordEdit(collection, key, None, json.loads(value))
            remains = erasure.remains_of(present)
            if remains != present:
                removal = RecordEdit(collection, key, present.after, None)
                edits.append(remains if isinstance(remains, RecordEdit) else removal)
        write_records(database, edits)


def erase_state(database: Database, erasure: Erasure) -> None:
    with database.transaction():
        erase_records(database, erasure)
        _erase_summaries(database, erasure)
        _erase_edits(database, erasure)
        _erase_intents(database, erasure)
        cards = ProposalWriter(database)
        cards.remove([card.id for card in cards.all() if erasure.takes_card(card)])
        for table in ("uses", "daily_uses", "recalls", "feedback"):
            database.run_many(f"DELETE FROM {table} WHERE id = ?", zip(erasure.ids))


def _erase_summaries(database: Database, erasure: Erasure) -> None:
    for table, column in (("operations", "summary"), ("audit", "summary"), ("audit", "refusal")):
        texts = database.pairs(f"SELECT id, {column} FROM {table} WHERE {column} IS NOT NULL")
        for number, text in texts.items():
            if (remains := erasure.scrubbed(text)) != text:
                database.run(f"UPDATE {table} SET {column} = ? WHERE id = ?", remains, number)


def _erase_edits(database: Database, erasure: Erasure) -> None:
    """An operation that loses all its edits stays, as a step that changes nothing."""
    shortened = set()
    for row, operation, stored in database.run("SELECT rowid, operation, edit FROM edits"):
        edit = load_edit(stored)
        remains = erasure.remains_of(edit)
        if remains is None:
            database.run("DELETE FROM edits WHERE rowid = ?", row)
            shortened.add(operation)
        elif remains != edit:
            database.run("UPDATE edits SET edit = ? WHERE rowid = ?", dump_edit(remains), row)
    database.run_many(
        "UPDATE operations SET summary = summary || ?1 "
        "WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM edits WHERE operation = ?2)",
        ((_EMPTIED, operation) for operation in shortened),
    )


def _erase_intents(database: Database, erasure: Erasure) -> None:
    """Another work tree may have a crash still to roll back."""
    for worktree, stored in database.run("SELECT worktree, edits FROM intents"):
        remains = dump_edits(filter(None, map(erasure.remains_of, load_edits(stored))))
        database.run("UPDATE intents SET edits = ? WHERE worktree = ?", remains, worktree)
