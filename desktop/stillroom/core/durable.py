"""Writes that outlast a power cut."""

import errno
import os
import shutil
from functools import partial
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


def replace_durably(
    file: Path, content: bytes, *, draft: Path | None = None, is_program: bool = False
) -> None:
    """Neither a crash nor another process ever finds half of it. A file keeps its mode.

    Whoever holds a lock can name the `draft`, and so find one that a crash has left.
    """
    draft = draft or file.with_name(f".{file.name}.{os.urandom(4).hex()}")
    is_new = not file.exists()
    # The file may hold keys, so the draft is never more open than it.
    opener = partial(os.open, mode=0o666 if is_new else 0o600)
    try:
        with open(draft, "xb", opener=opener) as stream:
            if not is_new:
                shutil.copymode(file, draft)
            elif is_program:
                # Whoever may read it may run it.
                mode = draft.stat().st_mode
                draft.chmod(mode | (mode & 0o444) >> 2)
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
