"""The app's end of its socket, and the lock that makes it the only app."""

import logging
import threading
from pathlib import Path

from filelock import FileLock, Timeout

from stillroom.core.errors import StillroomError
from stillroom.core.platform.link import LOCK_FILE, Link, listen, run_folder

_RETRY_SECONDS = 1.0

_log = logging.getLogger(__name__)


class AlreadyRunningError(StillroomError):
    pass


class Listener:
    def __init__(self) -> None:
        folder = Path(run_folder())
        self._closed = threading.Event()
        self._lock = FileLock(folder / LOCK_FILE, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            folder.chmod(0o700)
            self._lock.acquire(blocking=False)
            self._acceptor = listen(str(folder))
        except Timeout:
            raise AlreadyRunningError(
                "Stillroom is running already, but does not answer.", "Quit it, and try again."
            ) from None
        except OSError as error:
            self._lock.release()
            raise StillroomError(
                f"Cannot listen in {folder}: {error.strerror or error}.",
                "Set STILLROOM_HOME to a folder of your own that you can write to.",
            ) from error

    def accept(self) -> Link | None:
        """None once closed."""
        while not self._closed.is_set():
            try:
                return self._acceptor.accept()
            except OSError as error:
                # Such as too many open files, which passes.
                if not self._closed.wait(_RETRY_SECONDS):
                    _log.error("Cannot accept a connection: %s", error)
        return None

    def close(self) -> None:
        self._closed.set()
        self._acceptor.close()
        self._lock.release()
