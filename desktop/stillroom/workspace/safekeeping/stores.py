"""Every lasting database in Stillroom's home."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from stillroom.agent.providers import sent_log
from stillroom.core import state
from stillroom.core.layout import WITHOUT_PROJECT, stillroom_home
from stillroom.forge import widget_data

STATE = state.STATE_FILE
GLOBAL = state.GLOBAL_FILE
WIDGETS = widget_data.FILE_NAME
SENT = sent_log.FILE_NAME
# The folder of an export that was given no name.
EXPORTS = "exports"

MIGRATIONS: dict[str, Sequence[str]] = {
    STATE: state.MIGRATIONS,
    GLOBAL: state.GLOBAL_MIGRATIONS,
    WIDGETS: widget_data.MIGRATIONS,
    SENT: sent_log.MIGRATIONS,
}


def project_folders() -> list[Path]:
    return sorted(stillroom_home().glob("projects/*/"))


def is_store(file: Path) -> bool:
    """A skill's own file may have the same name."""
    home = stillroom_home()
    return file.name in MIGRATIONS and (file.parent == home or file.parents[1] == home / "projects")


def places_of_stores() -> Iterator[Path]:
    """Whether or not there is a file at each."""
    home = stillroom_home()
    yield from (home / GLOBAL, home / SENT, home / WITHOUT_PROJECT / STATE)
    for folder in project_folders():
        yield from (folder / STATE, folder / WIDGETS)
