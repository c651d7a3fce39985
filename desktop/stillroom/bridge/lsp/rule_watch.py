"""Tells when a project's rules may have changed, from the system's file events.

The editor is not asked to watch: Neovim does not on Linux, and Helix reports only its own writes.
"""

import os
from collections.abc import Callable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from stillroom.core.errors import StillroomError
from stillroom.core.layout import OUR_FOLDER
from stillroom.workspace.knowledge.shelf_watch import WRITE_EVENTS


class RuleWatch(events.FileSystemEventHandler):
    """`notify` is called on another thread. Call `renew` before each reading of the rules."""

    def __init__(self, root: Path, notify: Callable[[], object]) -> None:
        self._folder = root / OUR_FOLDER
        self._notify = notify
        self._is_outdated = True
        self._observer = Observer()
        self._observer.start()

    def renew(self) -> None:
        """Our folder comes and goes with an accept, an undo or a checkout."""
        if not self._is_outdated:
            return
        self._is_outdated = False
        self._observer.unschedule_all()
        try:
            self._watch(self._folder.parent, recursive=False)
            if self._folder.is_dir() and not self._folder.is_symlink():
                self._watch(self._folder, recursive=True)
        except FileNotFoundError:
            self._is_outdated = True
        except OSError as error:
            raise StillroomError(
                f"Cannot watch {self._folder}: {error.strerror}.",
                "A changed Recipe will show at your next edit.",
            ) from error

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = [Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path)]
        if any(path.is_relative_to(self._folder) for path in paths):
            # A folder that is moved in is not watched until the watch is made anew.
            self._is_outdated |= event.is_directory
            self._notify()

    def close(self) -> None:
        self._observer.stop()
        self._observer.join()

    def _watch(self, folder: Path, *, recursive: bool) -> None:
        self._observer.schedule(self, str(folder), recursive=recursive, event_filter=WRITE_EVENTS)
