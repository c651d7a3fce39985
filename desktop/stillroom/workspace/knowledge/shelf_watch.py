"""Tells that no Recipe or skill can have changed, without a look at each file."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from watchdog import events
from watchdog.observers import Observer

from stillroom.core.layout import (
    GLOBAL_SKILLS_FOLDER,
    OUR_FOLDER,
    RECIPES_FOLDER,
    SKILLS_FOLDER,
    home_file,
    is_in_home,
)
from stillroom.workspace.knowledge.files import file_at, signatures_of

# Not opening or closing, or each reading of the files would call for the next.
WRITE_EVENTS: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
    events.DirCreatedEvent,
    events.DirMovedEvent,
    events.DirDeletedEvent,
]


class ShelfWatch(events.FileSystemEventHandler):
    """An event comes a moment late, so the folders' own times are checked too.

    These tell at once of a file that is added, removed, or saved by renaming, as the Gateway does.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._observer = Observer()
        self._observer.start()
        self._has_heard = True
        self._sentinels: dict[str, str | None] = {}

    def is_quiet(self) -> bool:
        """Whether nothing has happened since `renew`."""
        if GLOBAL_SKILLS_FOLDER not in self._sentinels and home_file(GLOBAL_SKILLS_FOLDER).exists():
            return False
        return not self._has_heard and signatures_of(self._root, self._sentinels) == self._sentinels

    def renew(self, files: Iterable[str]) -> None:
        """Call before reading the files."""
        self._has_heard = True
        sentinels = signatures_of(self._root, self._worth_a_look(files))
        # With no folder, or no watches left in the system, every file is looked at.
        with suppress(OSError):
            if sentinels != self._sentinels or not self._observer.emitters:
                self._observer.unschedule_all()
                self._sentinels = {}
                folder = str(self._root / OUR_FOLDER)
                self._observer.schedule(self, folder, recursive=True, event_filter=WRITE_EVENTS)
            self._sentinels = sentinels
            self._has_heard = None in sentinels.values()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        self._has_heard = True

    def close(self) -> None:
        self._observer.stop()
        self._observer.join()

    def _worth_a_look(self, files: Iterable[str]) -> set[str]:
        """The folders, and what is not watched: global skills, and the targets of links."""
        paths = {OUR_FOLDER, RECIPES_FOLDER, SKILLS_FOLDER, GLOBAL_SKILLS_FOLDER}
        for file in files:
            paths.add(str(PurePosixPath(file).parent))
            if is_in_home(file) or (self._root / file).resolve() != self._root / file:
                paths.add(file)
        return {path for path in paths if file_at(self._root, path).exists()}
