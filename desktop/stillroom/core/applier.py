"""Applies edits all or none, even if the process dies half way."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.change import Edit, FileEdit, PartEdit, RecordEdit, inverse
from stillroom.core.database import Database
from stillroom.core.diffs import Content
from stillroom.core.errors import ConflictError, FormatError, StillroomError
from stillroom.core.global_records import is_global, read_global, write_global
from stillroom.core.layout import is_in_home, stillroom_home
from stillroom.core.project import Project
from stillroom.core.records import Records, write_records
from stillroom.core.stored_edits import dump_edits, load_edits
from stillroom.core.work_tree import WorkTree

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_TIMEOUT_SECONDS = 60


class Applier:
    """Files and global records cannot join the transaction, so an intent record stands in.

    The record is stored before the first file is written, and removed by the transaction that
    journals the operation. Whoever takes the lock and finds one rolls its files back.
    """

    def __init__(self, project: Project, database: Database, work_tree: WorkTree) -> None:
        self._project = project
        self._database = database
        self._work_tree = work_tree
        self._records = Records(database)

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps every other thread and process from writing to the project. Re-entrant."""
        with holding(self._lock):
            self._roll_back()
            yield

    def recover(self) -> None:
        """Rolls back a Change that a crash interrupted."""
        if self._intent() is not None:
            with self.exclusive():
                pass

    def read(self, edit: Edit) -> Content:
        if isinstance(edit, RecordEdit):
            if is_global(edit):
                return read_global(edit)
            return self._records.get(edit.collection, edit.key)
        return self._work_tree.read(edit)

    @contextmanager
    def applying(self, edits: Sequence[Edit]) -> Iterator[None]:
        """Applies the edits. They last only if the block, which is a transaction, ends well."""
        inside = [edit for edit in edits if isinstance(edit, RecordEdit) and not is_global(edit)]
        outside = [edit for edit in edits if not isinstance(edit, RecordEdit) or is_global(edit)]
        if outside:
            self._database.run(
                "INSERT INTO intents VALUES (?, ?)", self._project.worktree, dump_edits(outside)
            )
        try:
            for edit in outside:
                self._write_outside(edit)
            with self._database.transaction():
                write_records(self._database, inside)
                self._forget_intent()
                yield
        finally:
            self._roll_back()

    def erase_in_home(self, path: str, remains_of: Callable[[Edit], Edit | None]) -> None:
        """For a purge, which leaves no intent, since that would hold what is erased."""
        with holding(write_lock(stillroom_home())):
            present = self._work_tree.read(FileEdit(path, None, None))
            if isinstance(present, bytes):
                remains = remains_of(FileEdit(path, None, present))
                if isinstance(remains, FileEdit) and remains.after != present:
                    self._work_tree.write(remains)

    def _roll_back(self) -> None:
        intent = self._intent()
        if intent is None:
            return
        for edit in reversed(load_edits(intent)):
            if self._was_written(edit):
                self._write_outside(inverse(edit))
            if not isinstance(edit, RecordEdit):
                self._work_tree.clear_traces(edit)
        self._forget_intent()

    def _write_outside(self, edit: Edit) -> None:
        if isinstance(edit, RecordEdit):
            write_global(edit)
        elif is_in_home(edit.path):
            self._write_in_home(edit)
        else:
            self._work_tree.write(edit)

    def _write_in_home(self, edit: FileEdit | PartEdit) -> None:
        """A project's lock does not hold other projects back, so this looks again as it writes."""
        with holding(write_lock(stillroom_home())):
            if self._work_tree.read(edit) != edit.before:
                raise ConflictError(
                    f"{edit.path} has just been changed from another project.",
                    "Nothing was changed. Try again.",
                    subject=edit.path,
                )
            self._work_tree.write(edit)

    def _was_written(self, edit: Edit) -> bool:
        # Anything else was never written, or was edited by hand since, and a hand edit wins.
        try:
            return self.read(edit) == edit.after
        except FormatError:
            return False

    def _intent(self) -> str | None:
        intent: str | None = self._database.value(
            "SELECT edits FROM intents WHERE worktree = ?", self._project.worktree
        )
        return intent

    def _forget_intent(self) -> None:
        self._database.run("DELETE FROM intents WHERE worktree = ?", self._project.worktree)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        return write_lock(self._project.state_folder)


def write_lock(state_folder: Path) -> "BaseFileLock":
    # Commands that only read never pay for the import.
    from filelock import FileLock

    return FileLock(state_folder / "write.lock")


@contextmanager
def holding(lock: "BaseFileLock") -> Iterator[None]:
    try:
        lock.acquire(timeout=LOCK_TIMEOUT_SECONDS, poll_interval=0.01)
    except TimeoutError as error:
        raise StillroomError(
            "Another Stillroom process has been writing to this project for a minute.",
            "Try again, or stop that process.",
        ) from error
    try:
        yield
    finally:
        lock.release()
