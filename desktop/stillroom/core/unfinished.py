"""Notes of work under way, so that the next open can finish or take back what a crash cut."""

import json
from pathlib import Path
from typing import Any

from stillroom.core.durable import write_durably
from stillroom.core.file_errors import changing
from stillroom.core.project import Project


class Unfinished:
    """Written before the work, and removed after it, under a lock that its reader takes too."""

    def __init__(self, file: Path) -> None:
        self._file = file

    def exists(self) -> bool:
        return self._file.exists()

    def begin(self, note: dict[str, Any]) -> None:
        with changing(self._file):
            write_durably(self._file, json.dumps(note).encode())

    def note(self) -> dict[str, Any] | None:
        """None also if the note was cut short, and so the work never began."""
        try:
            return dict(json.loads(self._file.read_bytes()))
        except (FileNotFoundError, ValueError):
            return None

    def end(self) -> None:
        with changing(self._file):
            self._file.unlink(missing_ok=True)


def unfinished_rendering(project: Project) -> Unfinished:
    return Unfinished(project.state_folder / f"rendering-{project.worktree}.json")


def unfinished_purge(project: Project) -> Unfinished:
    return Unfinished(project.state_folder / "purging.json")
