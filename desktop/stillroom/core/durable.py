"""Writes that outlast a power cut."""

import errno
import os
from pathlib import Path

# Some network and virtual file systems cannot sync a folder, and one may be closed to reading.
_CANNOT_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.EACCES)


def write_durably(file: Path, content: bytes) -> None:
    """In place, so a crash during the call may leave the file cut short."""
    with file.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    sync_folder(file.parent)


def sync_folder(folder: Path) -> None:
    """A file's name, or its absence, lasts only once its folder has been synced."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise
