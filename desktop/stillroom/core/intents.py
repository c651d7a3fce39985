"""Intent records: the edits of a Change that is under way, and how they are taken back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from stillroom.core.change import Edit, FileEdit, RecordEdit, inverse
from stillroom.core.diffs import Content
from stillroom.core.errors import StillroomError
from stillroom.core.global_records import read_global, write_global
from stillroom.core.merge import Merger, fit
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import StorageError
from stillroom.core.stored_edits import dump_edits, load_edits
from stillroom.core.work_tree import WorkTree


class Intents:
    """For what cannot join a transaction: files, parts of files and global records."""

    def __init__(
        self, database: Database, work_tree: WorkTree, mergers: Mapping[str, Merger]
    ) -> None:
        self._database = database
        self._work_tree = work_tree
        self._mergers = mergers

    def store(self, key: str, edits: Sequence[Edit]) -> None:
        if edits:
            self._database.run("REPLACE INTO intents VALUES (?, ?)", key, dump_edits(edits))

    def stored(self, key: str) -> str | None:
        edits: str | None = self._database.value(
            "SELECT edits FROM intents WHERE worktree = ?", key
        )
        return edits

    def forget(self, key: str) -> None:
        self._database.run("DELETE FROM intents WHERE worktree = ?", key)

    def read(self, edit: Edit) -> Content:
        return read_global(edit) if isinstance(edit, RecordEdit) else self._work_tree.read(edit)

    def write(self, edits: Sequence[Edit]) -> None:
        write_global([edit for edit in edits if isinstance(edit, RecordEdit)])
        for edit in edits:
            if not isinstance(edit, RecordEdit):
                self._work_tree.write(edit)

    def roll_back(self, key: str) -> None:
        """Takes back all that it can. If any is left, the intent stays, and this raises."""
        stored = self.stored(key)
        if stored is None:
            return
        edits = load_edits(stored)[::-1]
        files = [edit for edit in edits if not isinstance(edit, RecordEdit)]
        failures: list[StorageError] = []
        # New files go first, which makes room on a full disk for what is to be put back.
        for edit in sorted(files, key=lambda edit: not _creates_file(edit)):
            with _noting(failures):
                self.write(self._ways_back([edit]))
                self._work_tree.clear_traces(edit)
        with _noting(failures):
            self.write(self._ways_back(edit for edit in edits if isinstance(edit, RecordEdit)))
        with _noting(failures):
            if not failures:
                self.forget(key)
        if failures:
            raise StorageError(
                f"An operation was cut short, and is still to be taken back. {failures[0].cause}",
                f"Nothing is lost. {failures[0].next_step}",
            ) from failures[0]

    def _ways_back(self, edits: Iterable[Edit]) -> list[Edit]:
        """As an undo does, this keeps what has been edited by hand since."""
        ways: list[Edit] = []
        for edit in edits:
            try:
                ways += fit([inverse(edit)], self.read, self._mergers)
            except StorageError:
                raise
            except StillroomError:
                # The two do not merge, and a hand edit wins.
                continue
        return ways


def _creates_file(edit: Edit) -> bool:
    return isinstance(edit, FileEdit) and edit.before is None


@contextmanager
def _noting(failures: list[StorageError]) -> Iterator[None]:
    try:
        yield
    except StorageError as failure:
        failures.append(failure)
