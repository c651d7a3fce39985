"""Edits to what all projects share, and the note that tells them of one that is under way."""

import json
from pathlib import Path
from typing import NamedTuple

from stillroom.core.change import Edit, PartEdit, RecordEdit
from stillroom.core.durable import write_durably
from stillroom.core.file_errors import changing
from stillroom.core.global_records import is_global
from stillroom.core.layout import is_in_home, stillroom_home
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.project import Project


def is_shared(edit: Edit) -> bool:
    if isinstance(edit, RecordEdit):
        return is_global(edit)
    is_a_clients = isinstance(edit, PartEdit) and edit.path.startswith(HOME_PREFIX)
    return is_a_clients or is_in_home(edit.path)


class Writer(NamedTuple):
    root: Path
    worktree: str
    state_folder: Path


class WriterNote:
    """Names the project whose `state.db` holds the intent. Change it under the home's lock."""

    def __init__(self) -> None:
        self._file = stillroom_home() / "writer.json"

    def exists(self) -> bool:
        return self._file.exists()

    def leave(self, project: Project) -> None:
        note = {
            "root": str(project.root),
            "worktree": project.worktree,
            "state": project.state_folder.relative_to(self._file.parent).as_posix(),
        }
        with changing(self._file):
            write_durably(self._file, json.dumps(note).encode())

    def writer(self) -> Writer | None:
        """None if the note was cut short, which is before anything else is written."""
        try:
            note = json.loads(self._file.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        return Writer(Path(note["root"]), note["worktree"], self._file.parent / note["state"])

    def remove(self) -> None:
        with changing(self._file):
            self._file.unlink(missing_ok=True)
