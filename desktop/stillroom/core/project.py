"""Finding the project that holds a folder, and the personal state that belongs to it."""

import json
import os
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from string import hexdigits

from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.git import ask_git, run_git
from stillroom.core.layout import OUR_FOLDER, stillroom_home

MAIN_WORKTREE = "main"

_ID_FILE = "stillroom-id"
_ID_LENGTH = 16
_NOTE_FILE = "project.json"


@dataclass(frozen=True)
class Checkout:
    """`branch` is None on a detached HEAD, `head` before the first commit, and both without git."""

    branch: str | None = None
    head: str | None = None


@dataclass(frozen=True)
class Project:
    """One work tree of a project. All its work trees share `id`, and so `state_folder`."""

    root: Path
    id: str
    worktree: str
    state_folder: Path
    git_folder: Path | None

    @property
    def name(self) -> str:
        return self.root.name

    @property
    def cache_folder(self) -> Path:
        return self.state_folder / "cache" / self.worktree

    def checkout(self) -> Checkout:
        if self.git_folder is None:
            return Checkout()
        reference = ask_git(self.root, "symbolic-ref", "--quiet", "HEAD")
        return Checkout(
            branch=reference and reference.removeprefix("refs/heads/"),
            head=ask_git(self.root, "rev-parse", "--quiet", "--verify", "HEAD"),
        )

    def relative(self, path: str | Path, base: Path | None = None) -> str:
        """A path as typed in `base` (by default the root), made project-relative."""
        absolute = Path(os.path.normpath((base or self.root) / path))
        if not absolute.is_relative_to(self.root):
            absolute = Path(os.path.realpath(absolute))
        if not absolute.is_relative_to(self.root):
            raise NotFoundError(f"{path} is outside the project {self.root}.")
        return absolute.relative_to(self.root).as_posix()


def find_project(folder: Path) -> Project:
    """The project that holds `folder`. Writes nothing in the work tree."""
    folder = Path(os.path.realpath(folder.expanduser()))
    if not folder.is_dir():
        raise NotFoundError(f"{folder} is not a folder.", "Name your project's folder.")
    git_paths = _git_paths(folder)
    root = git_paths[0] if git_paths else _root_without_git(folder)
    if _is_too_wide(root):
        raise RefusedError(
            f"{root} holds far more than one project.", "Name your project's own folder."
        )
    if git_paths is None:
        project_id = _id_of_path(root)
        _leave_note(project_id, root, anchor=root)
        return Project(root, project_id, MAIN_WORKTREE, _state_folder(project_id), None)

    _, git_folder, common_folder = git_paths
    project_id = _id_in_git(root, common_folder)
    _leave_note(project_id, root, anchor=common_folder)
    worktree = MAIN_WORKTREE if git_folder == common_folder else _linked_worktree(git_folder)
    return Project(root, project_id, worktree, _state_folder(project_id), git_folder)


def project_around(folder: Path) -> Path | None:
    """`folder`, if it is plainly in a project: under git, or below a `.stillroom` folder."""
    folder = folder.resolve()
    in_project = any(
        (parent / marker).exists() and not _is_too_wide(parent)
        for parent in (folder, *folder.parents)
        for marker in (".git", OUR_FOLDER)
    )
    return folder if in_project else None


def known_projects() -> list[Path]:
    """The roots of the projects opened before that still exist, the latest first."""
    notes = sorted(
        (stillroom_home() / "projects").glob(f"*/{_NOTE_FILE}"),
        key=lambda note: note.stat().st_mtime,
        reverse=True,
    )
    roots = [_read_note(note.parent.name).get("root") for note in notes]
    return [Path(root) for root in dict.fromkeys(roots) if root and Path(root).is_dir()]


def _git_paths(folder: Path) -> tuple[Path, Path, Path] | None:
    """The work tree's root, its git folder, and the git folder that all work trees share."""
    if not any((parent / ".git").exists() for parent in (folder, *folder.parents)):
        return None
    result = run_git(folder, "rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir")
    if result.returncode != 0:
        complaint = os.fsdecode(result.stderr).strip().removeprefix("fatal: ")
        if complaint.startswith("not a git repository (or any"):
            return None
        raise StillroomError(f"git cannot open {folder}: {complaint}")
    root, own, common = (
        (folder / line).resolve() for line in os.fsdecode(result.stdout).splitlines()
    )
    # A repository of dotfiles at the home folder does not make every folder one project.
    return None if _is_too_wide(root) else (root, own, common)


def _linked_worktree(git_folder: Path) -> str:
    """git gives a removed work tree's name to the next, so the time of making tells them apart."""
    return f"{git_folder.name}-{(git_folder / 'commondir').stat().st_mtime_ns:x}"


def _root_without_git(folder: Path) -> Path:
    for candidate in (folder, *folder.parents):
        ours = candidate / OUR_FOLDER
        if ours.is_dir() and ours != stillroom_home() and not _is_too_wide(candidate):
            return candidate
    return folder


def _is_too_wide(root: Path) -> bool:
    return Path.home().resolve().is_relative_to(root)


def _id_of_path(path: Path) -> str:
    return sha256(os.fsencode(path)).hexdigest()[:_ID_LENGTH]


def _id_in_git(root: Path, common_folder: Path) -> str:
    stored = _stored_id(common_folder)
    if stored and not _is_copy(stored, common_folder):
        return stored
    # A folder that was opened before `git init` keeps its state.
    project_id = _id_of_path(root)
    if _read_note(project_id).get("anchor") != str(root):
        # Derived rather than random, so that two first openers agree on it.
        created = (common_folder / "config").stat().st_ctime_ns
        project_id = _id_of_path(common_folder / str(created))
    try:
        _replace_text(common_folder / _ID_FILE, project_id)
    except OSError:
        # A read-only repository can still be looked at.
        return _id_of_path(common_folder)
    return project_id


def _stored_id(common_folder: Path) -> str | None:
    try:
        stored = (common_folder / _ID_FILE).read_text("ascii", errors="replace").strip()
    except OSError:
        return None
    return stored if len(stored) == _ID_LENGTH and set(stored) <= set(hexdigits) else None


def _is_copy(project_id: str, common_folder: Path) -> bool:
    """Whether the repository that the id was given to is still there, and is another one."""
    anchor = Path(_read_note(project_id).get("anchor", common_folder))
    return anchor != common_folder and _stored_id(anchor) == project_id


def _state_folder(project_id: str) -> Path:
    return stillroom_home() / "projects" / project_id


def _read_note(project_id: str) -> dict[str, str]:
    try:
        return dict(json.loads((_state_folder(project_id) / _NOTE_FILE).read_bytes()))
    except (OSError, ValueError):
        return {}


def _leave_note(project_id: str, root: Path, anchor: Path) -> None:
    """Notes where the project was last seen, for the project switcher and to tell copies apart."""
    folder = _state_folder(project_id)
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        _replace_text(folder / _NOTE_FILE, json.dumps({"root": str(root), "anchor": str(anchor)}))
    except OSError as error:
        raise StillroomError(
            f"Cannot write to {folder}: {error.strerror}.",
            "Set STILLROOM_HOME to a folder that you can write to.",
        ) from error


def _replace_text(file: Path, text: str) -> None:
    draft = file.with_name(f"{file.name}.{os.urandom(4).hex()}")
    draft.write_text(text + "\n", "utf-8")
    draft.replace(file)
