"""The lock files that make writers take turns. The system frees one when its holder dies.

Take a project's before the home's, and both before any database transaction.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from stillroom.core.errors import StillroomError
from stillroom.core.file_errors import changing

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_TIMEOUT_SECONDS = 60


def write_lock(folder: Path, name: str = "write") -> "BaseFileLock":
    # Commands that only read never pay for the import.
    from filelock import FileLock

    return FileLock(folder / f"{name}.lock")


@contextmanager
def holding(lock: "BaseFileLock") -> Iterator[None]:
    with changing(lock.lock_file):
        try:
            lock.acquire(timeout=LOCK_TIMEOUT_SECONDS, poll_interval=0.01)
        except TimeoutError as error:
            raise StillroomError(
                "Another Stillroom process has been writing to this project for a minute.",
                "Try again, or stop that process.",
            ) from error
    try:
        yield
    finally:
        lock.release()
