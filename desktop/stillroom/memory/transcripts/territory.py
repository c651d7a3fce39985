"""Which folders are this project's: its work trees, and what lies below them."""

import os
from functools import cache
from pathlib import Path

from stillroom.core.git import ask_git
from stillroom.core.project import Project


class Territory:
    def __init__(self, project: Project) -> None:
        self.roots = {project.root, *_work_trees(project)}
        # Every message names its folder, and few differ.
        self.holds = cache(self._holds)

    def _holds(self, folder: str) -> bool:
        if "\0" in folder or not Path(folder).is_absolute():
            return False
        try:
            path = Path(folder).resolve()
            for candidate in (path, *path.parents):
                if candidate in self.roots:
                    return True
                # A repository inside this one is a project of its own.
                if (candidate / ".git").exists():
                    return False
        except (OSError, RuntimeError, UnicodeError):
            pass
        return False


def _work_trees(project: Project) -> list[Path]:
    if project.git_folder is None:
        return []
    listing = ask_git(project.root, "worktree", "list", "--porcelain") or ""
    return [
        Path(os.path.realpath(line.removeprefix("worktree ")))
        for line in listing.split("\n")
        if line.startswith("worktree ")
    ]
