"""Stopping the agent's work from another thread."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stillroom.core.errors import CancelledError


class Cancel:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._is_cancelled = False
        self._listeners: list[Callable[[], object]] = []

    def cancel(self) -> None:
        """Safe from any thread, and more than once."""
        with self._lock:
            if not self._is_cancelled:
                self._is_cancelled = True
                for listener in self._listeners:
                    listener()

    def check(self) -> None:
        """Raises `CancelledError` once the work has been cancelled."""
        if self._is_cancelled:
            raise CancelledError

    @contextmanager
    def calling(self, listener: Callable[[], object]) -> Iterator[None]:
        """Calls `listener`, which must be quick, if the work is cancelled by this block's end."""
        with self._lock:
            self._listeners.append(listener)
            if self._is_cancelled:
                listener()
        try:
            yield
        finally:
            with self._lock:
                self._listeners.remove(listener)


@contextmanager
def cancelled_by_ctrl_c() -> Iterator[Cancel]:
    """For the main thread, when other threads ask the model: only it hears of Ctrl+C."""
    cancel = Cancel()

    def interrupt(*_: object) -> None:
        cancel.cancel()
        raise KeyboardInterrupt

    earlier = signal.signal(signal.SIGINT, interrupt)
    try:
        yield cancel
    finally:
        signal.signal(signal.SIGINT, earlier)
