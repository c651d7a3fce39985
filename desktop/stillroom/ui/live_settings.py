"""The settings in force, kept up to date by file events."""

from concurrent.futures import Future
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from stillroom.core.actors import Door
from stillroom.core.settings.catalogue import Setting
from stillroom.core.settings.faults import Fault
from stillroom.core.settings.in_force import settings_in_force
from stillroom.ui.watcher import Watcher
from stillroom.ui.worker import Worker
from stillroom.workspace.settings.looking import SettingsLook, look_at_settings

Value = TypeVar("Value")


class LiveSettings(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Read on this thread, once: no widget can be made before the language is known.
        self._look = SettingsLook(settings_in_force())
        self._root: Path | None = None
        self._worker = Worker(self)
        self._watcher = Watcher(self)
        self._watcher.changed.connect(self.reload)

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return self._look.in_force[setting]

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self._look.faults

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or self._watcher.is_gathering

    def follow(self, root: Path) -> None:
        """Reads this project's file too, in place of any other's."""
        if root != self._root:
            self._root = root
            self.reload()

    def reload(self) -> None:
        root = self._root
        self._worker.run(lambda: look_at_settings(root), self._show, self.failed.emit)

    def set_without_project(self, setting: Setting[Value], value: Value) -> None:
        def write() -> None:
            from stillroom.workspace.settings.without_project import configuring_without_project

            configuring_without_project().set(Door.WINDOW, setting.key, value)

        self._worker.run(write, lambda _: self.reload(), self.failed.emit)

    def stop(self) -> Future[None]:
        return self._worker.stop()

    def _show(self, look: SettingsLook) -> None:
        before, self._look = self._look, look
        self._watcher.watch(look.watched_paths)
        if look != before:
            self.changed.emit()
