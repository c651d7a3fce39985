"""When a store is backed up: after it is written to, and off the writer's thread."""

import logging
import threading
from datetime import timedelta
from pathlib import Path

from stillroom.core.clock import Clock, system_clock
from stillroom.core.errors import StillroomError
from stillroom.core.storage.backups import back_up, backups_of
from stillroom.core.storage.files import footprint

# A store of this size is copied and checked in a few hundredths of a second.
_SMALL_BYTES = 4 * 2**20
_SMALL_INTERVAL = timedelta(minutes=1)
_LARGE_INTERVAL = timedelta(hours=1)

_log = logging.getLogger(__name__)


class RollingBackups:
    """A process that only looks never calls `note_write`, and so pays nothing."""

    def __init__(self, store: Path, clock: Clock = system_clock) -> None:
        self._store = store
        self._clock = clock
        self._lock = threading.Lock()
        self._is_behind = False
        self._is_closed = False
        self._timer: threading.Timer | None = None

    def note_write(self) -> None:
        with self._lock:
            self._is_behind = True
            if self._timer is None:
                self._plan_backup()

    def close(self) -> None:
        """A small store's backup is brought right up to date."""
        with self._lock:
            self._is_closed, timer = True, self._timer
        if timer:
            timer.cancel()
            timer.join()
        if self._is_behind and (self._is_small() or not self._seconds_to_wait()):
            self._is_behind = False
            self._back_up()

    def _plan_backup(self) -> None:
        """One for each burst of writes, so that its last is covered though no other follows."""
        if not self._is_closed:
            self._timer = threading.Timer(self._seconds_to_wait(), self._catch_up)
            self._timer.daemon = True
            self._timer.start()

    def _catch_up(self) -> None:
        self._is_behind = False
        self._back_up()
        with self._lock:
            self._timer = None
            if self._is_behind:
                self._plan_backup()

    def _seconds_to_wait(self) -> float:
        backups = backups_of(self._store)
        interval = _SMALL_INTERVAL if self._is_small() else _LARGE_INTERVAL
        age = abs(self._clock() - backups[0].at) if backups else interval
        return max(0, (interval - age).total_seconds())

    def _is_small(self) -> bool:
        found = footprint(self._store)
        return found is None or found.size <= _SMALL_BYTES

    def _back_up(self) -> None:
        try:
            if self._store.exists():
                back_up(self._store, self._clock)
        except StillroomError as error:
            # The write itself has succeeded.
            _log.warning("No backup was made. %s", error)
