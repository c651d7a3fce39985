"""Brings each error that is logged with a traceback before the person, once."""

import logging
import time
import traceback
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from stillroom.core.errors import CancelledError, StillroomError
from stillroom.core.file_errors import disk_failure
from stillroom.core.redaction import redact
from stillroom.ui.errors.dialog import ErrorDialog
from stillroom.ui.window import MainWindow

# Other libraries also log what an IDE did wrong, which is no fault of the app's.
_LOGGERS = ("stillroom", "stillroom_sandbox", "asyncio", "qasync", "concurrent.futures")
# An error in painting comes again and again.
_QUIET_SECONDS = 10
_LONGEST_TRACE = 20_000


class ErrorReporter(QObject):
    # One has come while the window is hidden.
    missed = Signal()
    _logged = Signal(object)

    def __init__(self, window: Callable[[], MainWindow], parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        # When each was last met, by its type and the place that raised it.
        self._met: dict[object, float] = {}
        self._unseen: list[str] = []
        self._logged.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._listener = _Listener(self._logged.emit)
        for name in _LOGGERS:
            logging.getLogger(name).addHandler(self._listener)

    def show_unseen(self) -> None:
        window = self._window()
        if not (self._unseen and window.isVisible()):
            return
        traces, self._unseen = self._unseen, []
        shown = (each for each in window.findChildren(ErrorDialog) if each.isVisible())
        dialog = next(shown, None) or ErrorDialog(window)
        for trace in traces:
            dialog.add(trace)
        dialog.open()

    def stop(self) -> None:
        for name in _LOGGERS:
            logging.getLogger(name).removeHandler(self._listener)

    def _report(self, error: BaseException) -> None:
        frames = list(traceback.walk_tb(error.__traceback__))
        identity = (type(error), *((frame.f_code, line) for frame, line in frames[-1:]))
        last_met, now = self._met.get(identity), time.monotonic()
        self._met[identity] = now
        window = self._window()
        if isinstance(error, CancelledError) or (last_met and now - last_met < _QUIET_SECONDS):
            return
        if expected := _as_expected(error):
            window.show_error(expected)
        elif last_met:
            window.toast.say(self.tr("That error has come again. It is in the log."), "danger")
        else:
            trace = redact("".join(traceback.format_exception(error)))
            self._unseen.append(trace[-_LONGEST_TRACE:])
            if window.isVisible():
                self.show_unseen()
            elif len(self._unseen) == 1:
                self.missed.emit()


class _Listener(logging.Handler):
    def __init__(self, hear: Callable[[BaseException], None]) -> None:
        super().__init__(logging.ERROR)
        self._hear = hear

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and (error := record.exc_info[1]):
            self._hear(error)


def _as_expected(error: BaseException) -> StillroomError | None:
    if isinstance(error, OSError):
        return disk_failure(error)
    return error if isinstance(error, StillroomError) else None
