"""The app's log, which every uncaught error reaches, from whichever thread."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from stillroom.core.layout import stillroom_home
from stillroom.core.redaction import redact

_LOG_BYTES = 1_000_000

_log = logging.getLogger(__name__)


def log_file() -> Path:
    return stillroom_home() / "window.log"


@contextmanager
def logging_errors() -> Iterator[None]:
    """A slot's error reaches the first hook. The event loop logs a task's by itself."""
    root, handlers = logging.getLogger(), _handlers()
    for handler in handlers:
        handler.setFormatter(_Redacting("%(asctime)s %(name)s %(message)s"))
        root.addHandler(handler)
    hooks = sys.excepthook, threading.excepthook, sys.unraisablehook
    sys.excepthook = lambda kind, error, trace: _note(error)
    threading.excepthook = lambda failure: _note(failure.exc_value)
    sys.unraisablehook = lambda failure: _note(failure.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook, sys.unraisablehook = hooks
        for handler in handlers:
            root.removeHandler(handler)
            # A full disk cannot take the last lines.
            with suppress(OSError):
                handler.close()


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


def _handlers() -> list[logging.Handler]:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    # If the home cannot be written to, opening a project says so.
    with suppress(OSError):
        stillroom_home().mkdir(parents=True, exist_ok=True, mode=0o700)
        handlers.append(
            RotatingFileHandler(
                log_file(), maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
            )
        )
    return handlers


def _note(error: BaseException | None) -> None:
    if not isinstance(error, SystemExit):
        _log.error("uncaught error", exc_info=error)
