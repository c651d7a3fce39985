"""Applies edits all or none, even if the process dies half way."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from stillroom.core.change import Edit, FileEdit, RecordEdit
from stillroom.core.diffs import Content
from stillroom.core.global_records import is_global
from stillroom.core.intents import Intents
from stillroom.core.layout import IN_HOME, stillroom_home
from stillroom.core.locks import holding, write_lock
from stillroom.core.merge import Merger
from stillroom.core.parts import PartFormat
from stillroom.core.project import Project
from stillroom.core.records import Records, write_records
from stillroom.core.shared_edits import Writer, WriterNote, is_shared
from stillroom.core.state import has_state, open_state
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError, StorageError
from stillroom.core.work_tree import WorkTree

if TYPE_CHECKING:
    from filelock import BaseFileLock

# The key of the intent for shared edits. The others are kept under their work tree's name.
_SHARED = IN_HOME


class Applier:
    """Files and global records cannot join the transaction, so an intent record stands in.

    The record is stored before the first file is written, and removed by the transaction that
    journals the operation. Whoever takes the lock and finds one rolls its files back. Edits to
    what all projects share have an intent of their own, which any project rolls back.
    """

    def __init__(
        self,
        project: Project,
        database: Database,
        formats: Mapping[str, PartFormat],
        mergers: Mapping[str, Merger],
    ) -> None:
        self._project = project
        self._database = database
        self._formats = formats
        self._mergers = mergers
        self._records = Records(database)
        self._intents = self._intents_of(project, database)
        self._note = WriterNote()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keeps every other thread and process from writing to the project. Re-entrant."""
        with holding(self._lock):
            self._roll_back()
            yield

    @contextmanager
    def exclusive_everywhere(self) -> Iterator[None]:
        """Also keeps other projects from writing to what is shared. Re-entrant."""
        with self.exclusive(), holding(self._home_lock):
            self._roll_back_shared()
            yield

    def recover(self) -> None:
        """Rolls back a Change that a crash interrupted."""
        if self._note.exists() or self._intents.stored(self._project.worktree) is not None:
            with self.exclusive():
                pass

    def read(self, edit: Edit) -> Content:
        if isinstance(edit, RecordEdit) and not is_global(edit):
            return self._records.get(edit.collection, edit.key)
        return self._intents.read(edit)

    @contextmanager
    def applying(self, edits: Sequence[Edit]) -> Iterator[None]:
        """Applies the edits. They last only if the block, which is a transaction, ends well."""
        inside = [edit for edit in edits if isinstance(edit, RecordEdit) and not is_global(edit)]
        outside = [edit for edit in edits if not isinstance(edit, RecordEdit) or is_global(edit)]
        shared = list(filter(is_shared, outside))
        try:
            self._intents.store(self._project.worktree, [e for e in outside if not is_shared(e)])
            if shared:
                self._intents.store(_SHARED, shared)
                self._note.name(self._project)
            self._intents.write(outside)
            with self._database.transaction():
                write_records(self._database, inside)
                self._intents.forget(self._project.worktree)
                if shared:
                    self._intents.forget(_SHARED)
                yield
        except BaseException as error:
            self._roll_back()
            if isinstance(error, StorageError):
                raise StorageError(
                    error.cause, f"Nothing was changed. {error.next_step}"
                ) from error
            raise
        if shared:
            # The operation stands, and a note with no intent behind it does no harm.
            with suppress(StorageError):
                self._note.end()

    def erase_in_home(self, path: str, remains_of: Callable[[Edit], Edit | None]) -> None:
        """For a purge, which leaves no intent, since that would hold what is erased."""
        present = self.read(FileEdit(path, None, None))
        if isinstance(present, bytes):
            remains = remains_of(FileEdit(path, None, present))
            if isinstance(remains, FileEdit) and remains.after != present:
                self._intents.write([remains])

    def _roll_back(self) -> None:
        try:
            self._intents.roll_back(self._project.worktree)
        finally:
            self._roll_back_shared()

    def _roll_back_shared(self) -> None:
        if not self._note.exists():
            return
        # A writer that is alive holds this lock, and takes its note away before it lets go.
        with holding(self._home_lock):
            writer = self._note.writer()
            if writer and writer.state_folder == self._project.state_folder:
                self._intents_of(writer, self._database).roll_back(_SHARED)
            elif writer and has_state(writer.state_folder):
                # One project's damaged state must not close all the others.
                with suppress(DamagedStoreError), closing(open_state(writer.state_folder)) as state:
                    self._intents_of(writer, state).roll_back(_SHARED)
            self._note.end()

    def _intents_of(self, writer: Project | Writer, database: Database) -> Intents:
        work_tree = WorkTree(writer.root, writer.worktree, database, self._formats)
        return Intents(database, work_tree, self._mergers)

    @cached_property
    def _lock(self) -> "BaseFileLock":
        return write_lock(self._project.state_folder)

    @cached_property
    def _home_lock(self) -> "BaseFileLock":
        return write_lock(stillroom_home())
