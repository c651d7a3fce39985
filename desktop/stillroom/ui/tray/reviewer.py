"""Has one project's Recipes reviewed when its code moves, with or without a window."""

import logging
import threading
import time
from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from stillroom.core.errors import CancelledError, StillroomError
from stillroom.memory.signal_log import BATCH_SECONDS
from stillroom.ui.long_work import apart_if_large, review
from stillroom.ui.watcher import Watcher
from stillroom.ui.worker import Worker
from stillroom.workspace.health.review_signals import paths_that_signal
from stillroom.workspace.workspace import Workspace

_log = logging.getLogger(__name__)

# Long enough for a checkout to be over, and for another process to write its batch of signals.
GATHER_MILLISECONDS = round(1_000 * (BATCH_SECONDS + 1))
_MOST_GATHER_MILLISECONDS = 30_000
# While events keep coming, reviews get a tenth of the time.
_REST_PER_WORK = 9
# A window that is opening on the project goes first.
_FIRST_PAUSE_MILLISECONDS = 300


class Reviewer(QObject):
    """Works on a thread of its own, so that the person's operations never queue behind it.

    The first review starts by itself.
    """

    reviewed = Signal()
    # A StillroomError, once for each run of reviews that fail alike.
    failed = Signal(object)

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._worker = Worker(self)
        self._stopped = threading.Event()
        self._is_outdated = False
        self._began = 0.0
        self._last_failure = ""
        self._watcher = Watcher(self)
        self._watcher.gather_milliseconds = GATHER_MILLISECONDS
        self._watcher.changed.connect(self.review_now)
        self._first = QTimer(self, singleShot=True, interval=_FIRST_PAUSE_MILLISECONDS)
        self._first.timeout.connect(self.review_now)
        self._first.start()

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or self._first.isActive()

    @property
    def is_waiting(self) -> bool:
        return self._watcher.is_gathering

    def review_soon(self) -> None:
        self._watcher.gather()

    def review_now(self) -> None:
        self._is_outdated = self._worker.is_busy
        if not self._worker.is_busy:
            self._began = time.monotonic()
            self._worker.run(lambda: paths_that_signal(self._workspace), self._review, self._fail)

    def stop(self) -> Future[None]:
        self._stopped.set()
        return self._worker.stop()

    def _review(self, paths: frozenset[str]) -> None:
        # Watched first and read second, so that no change can fall between the two.
        self._watcher.watch(paths, were_read=False)
        self._worker.run(
            lambda: apart_if_large(review, self._workspace, self._go_on),
            lambda nothing: self._finish(),
            self._fail,
        )

    def _go_on(self, stage: str, done: int, total: int) -> None:
        if self._stopped.is_set():
            raise CancelledError

    def _finish(self) -> None:
        self._last_failure = ""
        self._rest()
        self.reviewed.emit()

    def _fail(self, error: Exception) -> None:
        """The next event tries again."""
        trace = None if isinstance(error, StillroomError) else error
        _log.error("cannot review %s: %s", self._workspace.project.root, error, exc_info=trace)
        self._rest()
        failure = self.tr("The Recipes of {project} were not rechecked: {error}").format(
            project=self._workspace.project.name, error=error
        )
        if failure != self._last_failure and not self._stopped.is_set():
            self._last_failure = failure
            self.failed.emit(StillroomError(failure))

    def _rest(self) -> None:
        rest = round(_REST_PER_WORK * 1_000 * (time.monotonic() - self._began))
        self._watcher.gather_milliseconds = min(
            max(rest, GATHER_MILLISECONDS), _MOST_GATHER_MILLISECONDS
        )
        if self._is_outdated:
            self.review_soon()
