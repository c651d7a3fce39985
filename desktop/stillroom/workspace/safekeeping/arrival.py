"""An import under way. Once its note is written it is carried to its end, by whoever is next."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.actors import Door
from stillroom.core.file_errors import changing
from stillroom.core.layout import stillroom_home
from stillroom.core.locks import holding, write_lock
from stillroom.core.unfinished import Unfinished

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from stillroom.workspace.safekeeping.moving_in import Moved


class Arrival:
    def __init__(self) -> None:
        self.folder = stillroom_home() / "importing"
        self.staged = self.folder / "files"
        self._unfinished = Unfinished(self.folder / "import.json")

    def lock(self) -> "BaseFileLock":
        return write_lock(stillroom_home(), "import")

    def is_committed(self) -> bool:
        return self._unfinished.exists()

    def commit(self, door: Door, summary: str, digest: str) -> None:
        self._unfinished.begin({"door": door, "summary": summary, "digest": digest})

    def finish(self) -> "Moved":
        """For the holder of the lock. What was staged and never committed is cleared away."""
        from stillroom.workspace.safekeeping.moving_in import Moved, move_in

        moved = Moved()
        with changing(stillroom_home()):
            if note := self._unfinished.note():
                moved = move_in(self.staged, Door(note["door"]), note["summary"])
                _mark_of(note["digest"]).parent.mkdir(exist_ok=True)
                _mark_of(note["digest"]).touch()
            self._unfinished.end()
            with suppress(FileNotFoundError):
                shutil.rmtree(self.folder)
        return moved


def finish_import() -> None:
    """Call before anything in the home is read, so that half an import is never seen."""
    arrival = Arrival()
    if arrival.is_committed():
        with holding(arrival.lock()):
            arrival.finish()
    elif arrival.folder.exists():
        # If the lock is taken, that import is alive.
        with suppress(TimeoutError), arrival.lock().acquire(timeout=0):
            arrival.finish()


def was_imported(digest: str) -> bool:
    return _mark_of(digest).exists()


def _mark_of(digest: str) -> Path:
    return stillroom_home() / "imported" / digest
