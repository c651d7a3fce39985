"""Packing everything personal into one file, for another machine."""

import os
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from stillroom.core.clock import system_clock, timestamp
from stillroom.core.durable import sync_folder
from stillroom.core.errors import RefusedError
from stillroom.core.file_errors import changing
from stillroom.core.layout import stillroom_home
from stillroom.core.locks import holding, write_lock
from stillroom.core.project_id import is_id
from stillroom.core.storage.database import Database
from stillroom.core.storage.files import copy_database, has_content
from stillroom.core.storage.store import require_intact
from stillroom.workspace.safekeeping import archive, stores
from stillroom.workspace.safekeeping.arrival import finish_import


@dataclass(frozen=True)
class Exported:
    file: str
    format: int
    projects: int
    files: int
    bytes: int
    warnings: tuple[str, ...]


def export_all(target: Path | None = None, *, may_replace: bool = False) -> Exported:
    """With no target it stays in the home, since a file in a work tree could get committed."""
    finish_import()
    file = _file_for(target)
    if os.path.lexists(file) and not may_replace:
        raise RefusedError(f"{file} exists already.", "Name another file, or add --force.")
    home = stillroom_home()
    projects = [folder for folder in stores.project_folders() if is_id(folder.name)]
    left_out: list[Path] = []
    with changing(file), TemporaryDirectory(prefix=".stillroom-", dir=file.parent) as scratch:
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft = Path(scratch, "draft")
        with archive.packing(draft, timestamp(system_clock)) as packed:
            for folder in (*projects, home):
                # No operation is half way while its lock is held.
                with holding(write_lock(folder)):
                    left_out += _pack(folder, packed, Path(scratch, "copy"))
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
        sync_folder(file.parent)
    states = [path for path in packed.modified if path.endswith(f"/{stores.STATE}")]
    warnings = tuple(
        f"{each} is a link, hidden or oddly named, and was left out." for each in left_out
    )
    size = file.stat().st_size
    return Exported(str(file), archive.FORMAT, len(states), len(packed.modified), size, warnings)


def _file_for(target: Path | None) -> Path:
    if target is None:
        target = stillroom_home() / stores.EXPORTS
        with changing(target):
            target.mkdir(parents=True, exist_ok=True, mode=0o700)
    target = target.expanduser().absolute()
    if not target.is_dir():
        if not target.parent.is_dir():
            raise RefusedError(f"{target.parent} is not a folder.", "Name a file in one that is.")
        return target
    stem = f"stillroom-{system_clock().astimezone():%Y-%m-%d}"
    file, number = target / f"{stem}.zip", 1
    while file.exists():
        number += 1
        file = target / f"{stem}-{number}.zip"
    return file


def _pack(folder: Path, packed: archive.Packing, copy: Path) -> Iterator[Path]:
    """Packs the home's own files or one project's, and yields those that it leaves out."""
    home = stillroom_home()
    if folder == home:
        databases, file_name, folders = [stores.GLOBAL], "settings.toml", ["persona", "skills"]
    else:
        databases, file_name = [stores.STATE, stores.WIDGETS], "project.json"
        folders = ["conversations", "signals", "overwritten"]

    for store in (folder / name for name in databases):
        require_intact(store)
        if has_content(store):
            _copy_compactly(store, copy)
            packed.add(store.relative_to(home).as_posix(), copy)
            copy.unlink()
    if (file := folder / file_name).is_file():
        packed.add(file.relative_to(home).as_posix(), file)
    for file in sorted(file for name in folders for file in (folder / name).rglob("*")):
        path = file.relative_to(home).as_posix()
        if file.is_file() and not file.is_symlink() and archive.may_hold(path):
            packed.add(path, file)
        elif file.is_symlink() or not file.is_dir():
            yield file


def _copy_compactly(store: Path, copy: Path) -> None:
    """Free pages may hold what was deleted."""
    copy_database(store, copy)
    with closing(Database(copy)) as database:
        database.run("VACUUM")
