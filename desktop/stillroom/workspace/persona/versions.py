"""The persona's versions. They are read from the journals, so there is no second copy to differ."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.change import FileEdit
from stillroom.core.errors import FormatError, NotFoundError
from stillroom.core.journal import Operation, file_history
from stillroom.core.layout import PREFERENCES_FILE
from stillroom.core.state import open_state, state_folders
from stillroom.soul.preferences import Zone
from stillroom.soul.zone_file import load_zone, zone_content
from stillroom.workspace.persona.diffs import preferences_diff
from stillroom.workspace.persona.views import Version


@dataclass(frozen=True)
class _Step:
    operation: Operation
    edit: FileEdit


def versions(projects_folder: Path) -> list[Version]:
    """The newest first."""
    present, found = zone_content(), []
    is_found_current = False
    for number, step in reversed(list(enumerate(_steps(projects_folder), 1))):
        is_current = not is_found_current and step.edit.after == present
        is_found_current |= is_current
        before, after = _readable(step.edit.before), _readable(step.edit.after)
        at, summary = step.operation.at, step.operation.summary
        diff = preferences_diff(before, after)
        found.append(Version(number, at, summary, after.preferences, after.prose, diff, is_current))
    return found


def content_of_version(projects_folder: Path, number: int) -> bytes | None:
    """Version 0 is the empty persona."""
    contents = [None, *(step.edit.after for step in _steps(projects_folder))]
    if not 0 <= number < len(contents):
        raise NotFoundError(
            f"The persona has no version {number}.", "`stillroom soul versions` lists them."
        )
    return contents[number]


def _steps(projects_folder: Path) -> list[_Step]:
    steps = []
    for folder in state_folders(projects_folder):
        with closing(open_state(folder)) as state:
            history = file_history(state, PREFERENCES_FILE)
        steps += [_Step(each, edit) for each, edit in history if isinstance(edit, FileEdit)]
    return sorted(steps, key=lambda step: step.operation.at)


def _readable(content: bytes | None) -> Zone:
    """A version may have been restored over a damaged file."""
    try:
        return load_zone(content)
    except FormatError:
        return Zone()
