"""An imported project awaits its clone, which adopts it unasked: the import was the say-so."""

import logging
from contextlib import suppress
from pathlib import Path

from stillroom.core.actors import Door
from stillroom.core.errors import StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.project import Project, find_project
from stillroom.core.project_note import read_note

_log = logging.getLogger(__name__)


def await_clone(project_id: str, door: Door) -> None:
    _folder().mkdir(exist_ok=True)
    (_folder() / project_id).write_text(door, "utf-8")


def with_imported_state(project: Project) -> Project:
    """Only a shared root commit counts. A folder's name leads to no more than an offer."""
    marks = list(_folder().glob("*"))
    commits = set(read_note(project.clone_id).root_commits) if marks else set()
    doors = {}
    for mark in marks:
        if mark.name == project.id or commits.intersection(read_note(mark.name).root_commits):
            # Whoever removes the mark does the adopting, and the open within that finds none.
            with suppress(OSError, ValueError):
                door = Door(mark.read_text("utf-8"))
                mark.unlink()
                doors[mark.name] = door
    if not doors or project.id in doors:
        return project

    from stillroom.workspace.earlier_state import adopt, offers

    try:
        imported = (each for each in offers(project, of_any_project=True) if each.id in doors)
        if offer := next(imported, None):
            adopt(project, offer.id, doors[offer.id])
    except StillroomError as error:
        _log.warning("The imported state awaits `stillroom adopt`. %s", error)
    return find_project(project.root)


def _folder() -> Path:
    return stillroom_home() / "awaiting-clones"
