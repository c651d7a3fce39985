"""Finding the project that holds a folder, and the personal state that belongs to it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.clock import system_clock, timestamp
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.git import NO_GIT, ask_git, run_git
from stillroom.core.layout import OUR_FOLDER, stillroom_home
from stillroom.core.project_id import id_in_git, id_of_path, is_id
from stillroom.core.project_note import ProjectNote, all_notes, read_note, revise_note, state_folder

MAIN_WORKTREE = "main"

# By the words of git's complaint.
_NEXT_STEPS = {
    NO_GIT: "This is a git repository, so install git.",
    "/worktrees/": "If the repository has moved, run `git worktree repair` in it.",
    "must be run in a work tree": "Name a folder of the project, outside `.git`.",
}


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
    # The clone's own id, which is `id` unless it has adopted an earlier state.
    clone_id: str

    @property
    def has_adopted(self) -> bool:
        return self.id != self.clone_id

    @property
    def name(self) -> str:
        return self.root.name

    @property
    def cache_folder(self) -> Path:
        return self.state_folder / "cache" / self.worktree

    def has_another_state(self) -> bool:
        """Whether the clone has adopted a state, or left one, since this was found."""
        return _state_in_use(self.clone_id, read_note(self.clone_id)) != self.id

    def checkout(self) -> Checkout:
        if self.git_folder is None:
            return Checkout()
        reference = ask_git(self.root, "symbolic-ref", "--quiet", "HEAD") or _being_rebased(
            self.git_folder
        )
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
            raise NotFoundError(
                f"{path} is outside the project {self.root}.",
                "Name a path inside it, or choose the other project: in a command, with `-C DIR`.",
            )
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
    git_folder, common_folder = git_paths[1:] if git_paths else (None, None)
    clone_id = id_in_git(root, common_folder) if common_folder else id_of_path(root)
    project_id = _note_opening(clone_id, root, common_folder)
    if git_folder and git_folder != common_folder:
        worktree = _linked_worktree(git_folder)
    else:
        worktree = main_worktree(project_id, clone_id)
    return Project(root, project_id, worktree, state_folder(project_id), git_folder, clone_id)


def main_worktree(project_id: str, clone_id: str) -> str:
    """Clones that share a state are told apart as work trees are."""
    holder = read_note(project_id).heir or project_id
    return MAIN_WORKTREE if holder == clone_id else f"clone-{clone_id}"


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
    roots = dict.fromkeys(note.root for note in all_notes().values())
    return [Path(root) for root in roots if os.path.isdir(root)]  # noqa: PTH112 (never raises)


def _note_opening(clone_id: str, root: Path, common_folder: Path | None) -> str:
    """Notes where the clone is now, and returns the id of the state that it uses."""
    note = read_note(clone_id)
    revise_note(
        clone_id,
        root=str(root),
        anchor=str(common_folder or root),
        first_seen=note.first_seen or timestamp(system_clock),
        root_commits=note.root_commits or _root_commits(root, common_folder),
    )
    return _state_in_use(clone_id, note)


def _state_in_use(clone_id: str, note: ProjectNote) -> str:
    return note.adopted if is_id(note.adopted) and state_folder(note.adopted).is_dir() else clone_id


def _root_commits(root: Path, common_folder: Path | None) -> list[str]:
    """This walks the whole history, so it is asked only until there is an answer."""
    if common_folder is None or (common_folder / "shallow").exists():
        return []
    tips = ("--branches", "--remotes", "--ignore-missing", "HEAD", "--")
    return sorted(
        (ask_git(root, "rev-list", "--max-parents=0", "--first-parent", *tips) or "").split()
    )


def _git_paths(folder: Path) -> tuple[Path, Path, Path] | None:
    """The work tree's root, its git folder, and the git folder that all work trees share."""
    if not any((parent / ".git").exists() for parent in (folder, *folder.parents)):
        return None
    result = run_git(folder, "rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir")
    if result.returncode != 0:
        complaint = os.fsdecode(result.stderr).strip().removeprefix("fatal: ")
        if complaint.startswith("not a git repository (or any"):
            return None
        steps = (step for words, step in _NEXT_STEPS.items() if words in complaint)
        raise StillroomError(
            f"Cannot open {folder}: {complaint}.",
            next(steps, "Mend that, until `git status` works there."),
        )
    root, own, common = (
        (folder / line).resolve() for line in os.fsdecode(result.stdout).splitlines()
    )
    # A repository of dotfiles at the home folder does not make every folder one project.
    return None if _is_too_wide(root) else (root, own, common)


def _being_rebased(git_folder: Path) -> str | None:
    """HEAD is detached during a rebase, but the person is still at work on the branch."""
    for folder in ("rebase-merge", "rebase-apply"):
        with suppress(OSError):
            name = os.fsdecode((git_folder / folder / "head-name").read_bytes()).strip()
            return name if name.startswith("refs/") else None
    return None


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
