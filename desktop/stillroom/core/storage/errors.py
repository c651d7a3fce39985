"""SQLite's failures, as a place, a cause and a next step."""

import errno
import os
import shutil
from pathlib import Path

import apsw

from stillroom.core.errors import StillroomError
from stillroom.core.file_errors import MAKE_ROOM, NOT_ALLOWED, OUT_OF_ROOM

_LITTLE_ROOM_BYTES = 2**20
_ALLOW_WRITING = (
    "Make that file and its folder writable, or set STILLROOM_HOME to a folder that is."
)


class StorageError(StillroomError):
    """A database could not be read or written, through no fault of what it holds."""


class BusyError(StorageError):
    """Another program has held a database for longer than we wait."""


class DamagedStoreError(StillroomError):
    """Lasting data is damaged or gone. Only the doctor replaces it."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(
            f"{path} {fault}.",
            "Run `stillroom doctor`, which restores the latest backup and deletes nothing. "
            "Your Recipes are files, and are not affected.",
        )
        self.path = path
        self.fault = fault

    def __reduce__(self) -> tuple[object, ...]:
        # A scan's child process hands its failure over in a pickle.
        return type(self), (self.path, self.fault)


class NewerFormatError(StillroomError):
    """A later release wrote it."""


def newer_format(path: Path | str, version: int, known: int) -> NewerFormatError:
    return NewerFormatError(
        f"{path} is in format {version}, and this Stillroom reads formats up to {known}.",
        "Upgrade Stillroom.",
    )


def explained(path: Path, error: Exception, system_error: int = 0) -> StorageError | None:
    """None if the error is a bug of ours. `system_error` is the errno behind it, if known."""
    if isinstance(error, apsw.BusyError | apsw.LockedError | apsw.ProtocolError):
        return BusyError(
            f"Another program has kept {path} to itself for too long.",
            "Let it finish or close it, and try again.",
        )
    if isinstance(error, apsw.FullError):
        return StorageError(f"Cannot write to {path}: the disk is full.", MAKE_ROOM)
    if isinstance(error, apsw.ReadOnlyError | apsw.PermissionsError):
        return StorageError(f"Cannot write to {path}: it is read-only.", _ALLOW_WRITING)
    if isinstance(error, apsw.IOError | apsw.CantOpenError):
        return system_failure(path, system_error or _likely_errno(path))
    return None


def system_failure(path: Path, number: int | None) -> StorageError:
    if number in OUT_OF_ROOM:
        return StorageError(
            f"Cannot write to {path}: the disk is full ({os.strerror(number)}).", MAKE_ROOM
        )
    if number in NOT_ALLOWED:
        return StorageError(
            f"Cannot write to {path}: it is read-only ({os.strerror(number)}).", _ALLOW_WRITING
        )
    return StorageError(
        f"Cannot read or write {path}: {os.strerror(number or errno.EIO)}.",
        "Check that its disk is connected, has room and can be written to, and try again.",
    )


def _likely_errno(path: Path) -> int:
    """SQLite keeps no errno for a connection that never opened, nor for some failed writes."""
    if path.is_dir():
        return errno.EISDIR
    if not path.parent.is_dir():
        return errno.ENOENT
    present = [each for each in (path, path.parent) if each.exists()]
    if not all(os.access(each, os.R_OK | os.W_OK) for each in present):
        return errno.EACCES
    return errno.ENOSPC if shutil.disk_usage(path.parent).free < _LITTLE_ROOM_BYTES else 0
