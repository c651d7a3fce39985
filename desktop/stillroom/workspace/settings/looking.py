"""What a long-running door needs to follow the settings files by their events."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.settings.faults import Fault
from stillroom.core.settings.file import USER_FILE, SettingsFile
from stillroom.core.settings.in_force import InForce, settings_in_force
from stillroom.workspace.settings.faults import settings_faults


@dataclass(frozen=True)
class SettingsLook:
    in_force: InForce
    faults: tuple[Fault, ...] = ()
    # Look again after each event: they come and go.
    watched_paths: frozenset[str] = frozenset()
    # When the user's file was written, since it also holds the providers.
    written_at: int = 0


def look_at_settings(root: Path | None) -> SettingsLook:
    written_at = 0
    with suppress(OSError):
        written_at = USER_FILE.path.stat().st_mtime_ns
    paths = {path for file in (USER_FILE, SettingsFile(root)) for path in _to_watch(file.path)}
    faults = tuple(settings_faults(root))
    return SettingsLook(settings_in_force(root), faults, frozenset(paths), written_at)


def _to_watch(file: Path) -> Iterator[str]:
    """Only its folder sees a file appear, or an editor save by renaming. It may be a link, too."""
    for path in (file, Path(os.path.realpath(file))):
        present = [str(each) for each in (path, *path.parents) if os.path.exists(each)]  # noqa: PTH110
        yield from present[: 2 if present[0] == str(path) else 1]
