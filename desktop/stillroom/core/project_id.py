"""A clone's id, which its work trees share, a moved folder keeps, and a copy does not."""

import os
from hashlib import sha256
from pathlib import Path
from string import hexdigits

from stillroom.core.durable import replace_durably
from stillroom.core.project_note import read_note

_FILE = "stillroom-id"
_LENGTH = 16


def is_id(text: str) -> bool:
    return len(text) == _LENGTH and set(text) <= set(hexdigits)


def id_of_path(path: Path) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:_LENGTH]


def id_in_git(root: Path, common_folder: Path) -> str:
    stored = _stored_id(common_folder)
    if stored and not _is_copy(stored, common_folder):
        return stored
    # A folder that was opened before `git init`, or while it was read-only, keeps its state.
    earlier = (p for p in (common_folder, root) if read_note(id_of_path(p)).anchor == str(p))
    if anchor := next(earlier, None):
        project_id = id_of_path(anchor)
    else:
        # Derived rather than random, so that two first openers agree on it.
        created = (common_folder / "config").stat().st_ctime_ns
        project_id = id_of_path(common_folder / str(created))
    try:
        replace_durably(common_folder / _FILE, f"{project_id}\n".encode())
    except OSError:
        # A read-only repository can still be looked at.
        return id_of_path(anchor or common_folder)
    return project_id


def is_still_there(project_id: str) -> bool:
    """Whether the clone or the folder that has this id is where it was last seen."""
    note = read_note(project_id)
    if not note.anchor:
        return False
    anchor = Path(note.anchor)
    if note.anchor == note.root:
        return id_of_path(anchor) == project_id and os.path.isdir(anchor)  # noqa: PTH112 (never raises)
    return _stored_id(anchor) == project_id


def _stored_id(common_folder: Path) -> str | None:
    try:
        stored = (common_folder / _FILE).read_text("ascii", errors="replace").strip()
    except OSError:
        return None
    return stored if is_id(stored) else None


def _is_copy(project_id: str, common_folder: Path) -> bool:
    """Whether the repository that the id was given to is still there, and is another one."""
    anchor = Path(read_note(project_id).anchor or common_folder)
    return anchor != common_folder and _stored_id(anchor) == project_id
