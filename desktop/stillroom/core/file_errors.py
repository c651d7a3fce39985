"""A file system's failures, as a place, a cause and a next step."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from stillroom.core.storage.errors import StorageError

OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
NOT_ALLOWED = (errno.EACCES, errno.EPERM, errno.EROFS)
MAKE_ROOM = "Free some space on that disk, and try again."

_NEXT_STEPS: dict[int | None, str] = {
    **dict.fromkeys(OUT_OF_ROOM, MAKE_ROOM),
    **dict.fromkeys(NOT_ALLOWED, "Make it and its folder writable, and try again."),
    errno.EIO: "Check that its disk is connected, and try again.",
}


@contextmanager
def changing(place: Path | str) -> Iterator[None]:
    """Names `place` in any `OSError` of this block."""
    try:
        yield
    except OSError as error:
        raise _failure(f"change {place}", error) from error


def disk_failure(error: OSError) -> "StorageError | None":
    """For a door: a full or read-only disk is no bug, wherever it is met. None for the rest."""
    if error.errno not in _NEXT_STEPS:
        return None
    place = error.filename or "a file in the project or in Stillroom's home"
    return _failure(f"use {place}", error)


@contextmanager
def explaining_disk_failures() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if failure := disk_failure(error):
            raise failure from error
        raise


def _failure(attempt: str, error: OSError) -> "StorageError":
    # Every command loads this module, and `--help` should not pay for SQLite.
    from stillroom.core.storage.errors import StorageError

    next_step = _NEXT_STEPS.get(error.errno, "Clear what is in its way, and try again.")
    return StorageError(f"Cannot {attempt}: {error.strerror}.", next_step)
