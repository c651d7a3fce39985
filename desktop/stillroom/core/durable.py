"""Writes that outlast a power cut."""

import errno
import os
import shutil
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


def replace_durably(file: Path, content: bytes) -> None:
    """Neither a crash nor another process ever finds half of it. The file keeps its mode."""
    draft = file.with_name(f".{file.name}.{os.urandom(4).hex()}")
    try:
        with draft.open("xb") as stream:
            if file.exists():
                shutil.copymode(file, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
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
