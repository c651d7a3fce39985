"""Runs work off the UI thread, and brings its result back."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.progress import Progress

Result = TypeVar("Result")
OnError = Callable[[Exception], None]

_PAUSE_MILLISECONDS = 250

_log = logging.getLogger(__name__)


class Worker(QObject):
    """One thread. Work runs, and is answered, in the order in which it was asked for."""

    _answered = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(max_workers=1)
        self._unanswered = 0
        self._stopped = False
        self._answering = threading.Lock()
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._unanswered > 0

    def run(
        self, work: Callable[[], Result], done: Callable[[Result], None], failed: OnError
    ) -> None:
        def attempt() -> None:
            try:
                answer = partial(done, work())
            except Exception as error:
                # Some pages show only its words.
                if not isinstance(error, StillroomError | OSError):
                    _log.error("work failed", exc_info=error)
                answer = partial(failed, error)
            with self._answering:
                if not self._stopped:
                    self._answered.emit(answer)

        if not self._stopped:
            self._unanswered += 1
            self._executor.submit(attempt)

    def stop(self, last: Callable[[], None] = lambda: None) -> Future[None]:
        """Work that was asked for still runs, and then `last`. Nothing more is answered."""
        with self._answering:
            self._stopped = True
        finished = self._executor.submit(last)
        self._executor.shutdown(wait=False)
        return finished

    def _deliver(self, answer: Callable[[], None]) -> None:
        self._unanswered -= 1
        if not self._stopped:
            answer()


class Job(QObject):
    """Long work that shows its progress and can be cancelled. It never holds up an operation."""

    running_changed = Signal(bool)
    # The stage, in the workspace's words, and how far along it is.
    advanced = Signal(str, int, int)
    finished = Signal(object)
    failed = Signal(object)
    cancelled = Signal()

    def __init__(self, work: Callable[[Progress], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._worker = Worker(self)
        self._cancelled = threading.Event()
        self._reporting = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._worker.is_busy

    def start(self) -> None:
        if not self.is_running:
            self._cancelled.clear()
            self._worker.run(lambda: self._work(self._report), self._finish, self._fail)
            self.running_changed.emit(True)

    def cancel(self) -> None:
        with self._reporting:
            self._cancelled.set()

    def stop(self) -> Future[None]:
        self.cancel()
        return self._worker.stop()

    @contextmanager
    def _unless_cancelled(self) -> Iterator[None]:
        """A stopped job may be deleted at any moment, so its thread emits only in here."""
        with self._reporting:
            if self._cancelled.is_set():
                raise CancelledError
            yield

    def _report(self, stage: str, done: int, total: int) -> None:
        with self._unless_cancelled():
            self.advanced.emit(stage, done, total)

    def _finish(self, result: object) -> None:
        self.running_changed.emit(False)
        self.finished.emit(result)

    def _fail(self, error: Exception) -> None:
        self.running_changed.emit(False)
        if isinstance(error, CancelledError):
            self.cancelled.emit()
        else:
            self.failed.emit(error)


class LatestOnly(QObject):
    """Work that follows typing. It waits for a pause, and each request cancels the one before."""

    def __init__(self, parent: QObject, pause_milliseconds: int = _PAUSE_MILLISECONDS) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._overtaken = threading.Event()
        self._start: Callable[[], None] = lambda: None
        self._pause = QTimer(self, singleShot=True, interval=pause_milliseconds)
        self._pause.timeout.connect(lambda: self._start())

    @property
    def is_busy(self) -> bool:
        return self._pause.isActive() or self._worker.is_busy

    def request(
        self, work: Callable[[Progress], Result], done: Callable[[Result], None], failed: OnError
    ) -> None:
        self.cancel()
        overtaken = self._overtaken = threading.Event()

        def progress(stage: str = "", done: int = 0, total: int = 0) -> None:
            if overtaken.is_set():
                raise CancelledError

        def attempt() -> Result:
            progress()
            return work(progress)

        self._start = lambda: self._worker.run(
            attempt,
            lambda result: None if overtaken.is_set() else done(result),
            lambda error: None if overtaken.is_set() else failed(error),
        )
        self._pause.start()

    def cancel(self) -> None:
        self._pause.stop()
        self._overtaken.set()

    def stop(self) -> Future[None]:
        self.cancel()
        return self._worker.stop()
