"""`project.json`: where a project was last seen, and how to know a fresh clone of it."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from stillroom.core.durable import replace_durably
from stillroom.core.errors import StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.locks import holding, write_lock

_FILE = "project.json"


@dataclass(frozen=True)
class ProjectNote:
    root: str = ""
    # Where the id is kept: git's common folder, or without git the root.
    anchor: str = ""
    first_seen: str = ""
    # Empty without git, before the first commit, and in a shallow clone.
    root_commits: list[str] = field(default_factory=list)
    # The id of the earlier state that this clone uses in place of its own.
    adopted: str = ""
    # The door of an adoption that has yet to bring over what this clone had gathered.
    carrying: str = ""
    # The operation there that brought over what this clone had gathered, if it had anything.
    carried_by: int = 0
    # Every state that this one was ever copied to, so that a purge finds each copy.
    copied_to: list[str] = field(default_factory=list)
    declined: list[str] = field(default_factory=list)
    # The clone that took the place of this state's own, once that was gone.
    heir: str = ""


def state_folder(project_id: str) -> Path:
    return stillroom_home() / "projects" / project_id


def read_note(project_id: str) -> ProjectNote:
    """What cannot be read is left empty."""
    try:
        return _note_in(_stored(project_id))
    except OSError:
        return ProjectNote()


def all_notes() -> dict[str, ProjectNote]:
    """By id, the latest to be opened first."""
    files = (stillroom_home() / "projects").glob(f"*/{_FILE}")
    latest_first = sorted(files, key=lambda file: file.stat().st_mtime, reverse=True)
    return {file.parent.name: read_note(file.parent.name) for file in latest_first}


def kin_of(project_id: str) -> set[str]:
    """The other states that may hold copies of this one's records."""
    links = [{each, *note.copied_to} for each, note in all_notes().items() if note.copied_to]
    kin = {project_id}
    while more := set().union(*(link for link in links if link & kin)) - kin:
        kin |= more
    return kin - {project_id}


def revise_note(project_id: str, **changes: Any) -> None:
    """Also marks the project as just opened. An unchanged note needs no room on the disk."""
    folder = state_folder(project_id)
    before = read_note(project_id)
    if replace(before, **changes) == before:
        with suppress(OSError):
            os.utime(folder / _FILE)
        return
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with holding(write_lock(folder, "note")):
            # A later release's keys are kept.
            revised = _stored(project_id) | changes
            filled = {key: value for key, value in revised.items() if value or key not in changes}
            replace_durably(folder / _FILE, json.dumps(filled).encode())
    except OSError as error:
        raise StillroomError(
            f"Cannot write to {folder}: {error.strerror}.",
            "Make room there, or set STILLROOM_HOME to a folder that you can write to.",
        ) from error


def _stored(project_id: str) -> dict[str, Any]:
    """Empty if it is missing or garbled. One that is only out of reach must not be written over."""
    try:
        return dict(json.loads((state_folder(project_id) / _FILE).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _note_in(stored: dict[str, Any]) -> ProjectNote:
    blank = ProjectNote()
    usable = (
        each.name
        for each in fields(blank)
        if isinstance(stored.get(each.name), type(getattr(blank, each.name)))
    )
    return ProjectNote(**{name: stored[name] for name in usable})
