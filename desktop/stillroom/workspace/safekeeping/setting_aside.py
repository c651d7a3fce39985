"""Making room for a file without deleting the one that is there."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from stillroom.core.clock import system_clock
from stillroom.core.durable import sync_folder
from stillroom.core.layout import stillroom_home
from stillroom.core.storage.backups import TIME_FORMAT
from stillroom.core.storage.database import Database
from stillroom.core.storage.files import SIDE_SUFFIXES, beside

FOLDER = "set-aside"


def set_aside(file: Path, reason: str) -> Path | None:
    """Moves a file of the home, with a database's log. None if there was nothing to move.

    A process that has a database open finds it gone at its next statement, and connects anew.
    """
    place = file.relative_to(stillroom_home())
    name = f"{file.name}.{system_clock():{TIME_FORMAT}}.{reason}"
    kept = stillroom_home() / FOLDER / place.with_name(name)
    suffixes = ("", *SIDE_SUFFIXES) if file.suffix == ".db" else ("",)
    present = [suffix for suffix in suffixes if os.path.lexists(beside(file, suffix))]
    for suffix in present:
        (stillroom_home() / FOLDER).mkdir(mode=0o700, exist_ok=True)
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(beside(file, suffix), beside(kept, suffix))
    return beside(kept, present[0]) if present else None


def is_anything_set_aside() -> bool:
    return any(file.is_file() for file in (stillroom_home() / FOLDER).rglob("*"))


def put_in_place(draft: Path, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    shutil.move(draft, file)
    sync_folder(file.parent)


def renew_identity(draft: Path) -> None:
    """For a store that takes another's place: no index may take its revisions for the old ones."""
    with closing(Database(draft)) as database:
        if database.value("SELECT 1 FROM sqlite_schema WHERE name = 'identity'"):
            database.run("UPDATE identity SET name = lower(hex(randomblob(8)))")
