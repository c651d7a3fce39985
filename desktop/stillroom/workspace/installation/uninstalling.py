"""Removes all that Stillroom put outside its home, and none of the person's data."""

import os
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.core.git import ask_git
from stillroom.core.platform.link import LOCK_FILE, SOCKET_FILE, run_folder
from stillroom.core.platform.login_item import login_item
from stillroom.core.platform.menu_entry import menu_entry
from stillroom.core.project_note import ProjectNote, all_notes, state_folder
from stillroom.core.records import CONNECTIONS, Records
from stillroom.core.state import open_state
from stillroom.delivery.global_entries import global_entries
from stillroom.workspace.installation.report import EDITED, Left, Removed, Report
from stillroom.workspace.workspace import Workspace

_NOT_FOUND = (
    "This connected project is no longer here. "
    "If you moved it, run `stillroom disconnect --all` in its new place."
)


def uninstall(door: Door, *, dry_run: bool) -> Report:
    """Goes on past whatever fails. It can be run again."""
    if not dry_run and _is_app_running():
        raise RefusedError("Stillroom is running.", "Quit it, from the tray too, and try again.")
    report = Report()
    _leave_projects(door, report, dry_run)
    _remove_global_entries(report, dry_run)
    _remove_from_desktop(report, dry_run)
    _remove_socket(report, dry_run)
    # Work trees share git's hooks, and projects share the files for all projects.
    return report.without_repeats()


def _leave_projects(door: Door, report: Report, dry_run: bool) -> None:
    roots: dict[Path, None] = {}
    for project_id, note in all_notes().items():
        with report.attempt(note.root or state_folder(project_id)):
            found = _work_trees(note)
            roots |= dict.fromkeys(found)
            if not (found or note.heir) and note.root and _has_connections(project_id):
                report.left.append(Left(note.root, _NOT_FOUND))
    for root in roots:
        with report.attempt(root), Workspace(root) as workspace:
            workspace.departure.leave(door, report, dry_run=dry_run)


def _work_trees(note: ProjectNote) -> list[Path]:
    """A note names only the work tree that was opened last, and git knows the others."""
    roots = [Path(note.root)] if note.root and Path(note.root).is_dir() else []
    if note.anchor != note.root and Path(note.anchor, "HEAD").is_file():
        listing = ask_git(Path(note.anchor), "worktree", "list", "--porcelain") or ""
        lines = (line for line in listing.split("\n") if line.startswith("worktree "))
        listed = (Path(line.removeprefix("worktree ")) for line in lines)
        roots += [root for root in listed if (root / ".git").exists()]
    return roots


def _has_connections(project_id: str) -> bool:
    with closing(open_state(state_folder(project_id))) as state:
        return bool(Records(state).keys(CONNECTIONS))


def _remove_global_entries(report: Report, dry_run: bool) -> None:
    for entry in global_entries():
        with report.attempt(entry.file):
            if entry.is_generated():
                if not dry_run:
                    entry.remove()
                report.removed.append(Removed("IDE files", os.path.realpath(entry.file)))
            elif entry.is_present():
                report.left.append(Left(str(entry.file), EDITED.format(noun="entry")))


def _remove_from_desktop(report: Report, dry_run: bool) -> None:
    login = login_item()
    if place := login.place():
        with report.attempt(place):
            if not dry_run:
                login.switch(False)
            report.removed.append(Removed("login item", place))
    menu = menu_entry()
    for file in menu.present():
        with report.attempt(file):
            if not dry_run:
                menu.remove(file)
            report.removed.append(Removed("desktop entry", str(file)))


def _remove_socket(report: Report, dry_run: bool) -> None:
    folder = Path(run_folder())
    if folder.is_dir():
        with report.attempt(folder):
            if not dry_run:
                for name in (SOCKET_FILE, LOCK_FILE):
                    (folder / name).unlink(missing_ok=True)
                folder.rmdir()
            report.removed.append(Removed("socket", str(folder)))


def _is_app_running() -> bool:
    lock = Path(run_folder(), LOCK_FILE)
    try:
        if lock.exists():
            FileLock(lock).acquire(blocking=False).lock.release()
    except Timeout:
        return True
    return False
