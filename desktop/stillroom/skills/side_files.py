"""A skill's scripts, references and assets. They are read as bytes, and never run."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from stat import S_ISREG

from stillroom.core.errors import FormatError
from stillroom.skills.skill import SKILL_FILE

MAX_SIDE_FILES = 200
MAX_SIDE_FILE_BYTES = 1024 * 1024

_BY_PRODUCTS = {"__pycache__", "node_modules"}


def side_files(folder: Path) -> list[str]:
    """Those of which versions are kept, by their path within the skill."""
    return list(islice(walk(folder, MAX_SIDE_FILE_BYTES), MAX_SIDE_FILES))


def walk(top: Path, max_bytes: int) -> Iterator[str]:
    """Leaves out what is hidden, a link, a by-product or too large."""
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = sorted(filter(_is_wanted, subfolders))
        prefix = f"{folder}/".removeprefix(f"{top}/")
        for name in sorted(filter(_is_wanted, names)):
            # A file may go while it is being listed, as an editor's does.
            with suppress(OSError):
                status = os.lstat(f"{folder}/{name}")
                is_side_file = S_ISREG(status.st_mode) and prefix + name != SKILL_FILE
                if is_side_file and status.st_size <= max_bytes:
                    yield prefix + name


def read_side_file(file: Path) -> bytes | None:
    """None if it is gone. Raises `FormatError` if it is not one that `side_files` would list."""
    if not os.path.lexists(file):
        return None
    try:
        if file.is_symlink() or not file.is_file() or file.stat().st_size > MAX_SIDE_FILE_BYTES:
            raise FormatError(f"{file.name} is a link, a folder or too large.", "Move it away.")
        return file.read_bytes()
    except OSError as error:
        raise FormatError(f"{file.name} cannot be read: {error.strerror}.") from error


def _is_wanted(name: str) -> bool:
    is_plain = name.isprintable() and "\\" not in name
    return is_plain and not name.startswith(".") and name not in _BY_PRODUCTS
