"""How a long-running door learns of changes made by other processes, without polling."""

import os
from contextlib import suppress
from pathlib import Path

from stillroom.core.layout import GLOBAL_SKILLS_FOLDER, OUR_FOLDER, home_file
from stillroom.core.project import Project
from stillroom.core.signals import Changed, SignalBus

_BELL_FILE = "changed"
# The system's watches are few. Past this a folder is watched alone, which tells of everything but
# a file that is saved in place. That is seen at the next look, as when the person comes back.
MOST_FILES = 500


def announce_replacement(state_folder: Path) -> None:
    """Has a window that shows the project look again."""
    with suppress(OSError):
        (state_folder / _BELL_FILE).write_bytes(b"")


class Watching:
    """Every process rings one small file after it writes. A database's own files are too noisy."""

    def __init__(self, project: Project, signals: SignalBus) -> None:
        self._project = project
        self._bell = project.state_folder / _BELL_FILE
        signals.subscribe(Changed, self._ring)

    def paths(self) -> list[Path]:
        """The files and folders to watch. Ask again after each event: they come and go."""
        if not self._bell.exists():
            self._bell.touch()
        paths = [self._bell, self._project.root]
        if self._project.git_folder:
            paths.append(self._project.git_folder / "HEAD")
        room = MOST_FILES
        for folder, _, names in os.walk(self._project.root / OUR_FOLDER):
            paths.append(Path(folder))
            if len(names) <= room:
                room -= len(names)
                paths += (Path(folder, name) for name in names)
        global_skills = home_file(GLOBAL_SKILLS_FOLDER)
        if global_skills.is_dir():
            paths += [global_skills, *global_skills.glob("*/"), *global_skills.glob("*/SKILL.md")]
        return paths

    def _ring(self, changed: Changed) -> None:
        # On a full disk the file is still emptied, and that rings it.
        with suppress(OSError):
            self._bell.write_text(" ".join(sorted(changed.resources)), "utf-8")
