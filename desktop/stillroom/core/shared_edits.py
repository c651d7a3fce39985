"""Edits to what all projects share, and the note that tells them of one that is under way."""

from pathlib import Path
from typing import NamedTuple

from stillroom.core.change import Edit, PartEdit, RecordEdit
from stillroom.core.global_records import is_global
from stillroom.core.layout import is_in_home, stillroom_home
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.project import Project
from stillroom.core.unfinished import Unfinished


def is_shared(edit: Edit) -> bool:
    if isinstance(edit, RecordEdit):
        return is_global(edit)
    is_a_clients = isinstance(edit, PartEdit) and edit.path.startswith(HOME_PREFIX)
    return is_a_clients or is_in_home(edit.path)


class Writer(NamedTuple):
    root: Path
    worktree: str
    state_folder: Path


class WriterNote(Unfinished):
    """Names the project whose `state.db` holds the intent. Change it under the home's lock."""

    def __init__(self) -> None:
        self._home = stillroom_home()
        super().__init__(self._home / "writer.json")

    def name(self, project: Project) -> None:
        state = project.state_folder.relative_to(self._home).as_posix()
        self.begin({"root": str(project.root), "worktree": project.worktree, "state": state})

    def writer(self) -> Writer | None:
        if note := self.note():
            return Writer(Path(note["root"]), note["worktree"], self._home / note["state"])
        return None
