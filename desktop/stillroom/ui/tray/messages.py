"""What the tray says while the window is out of sight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from stillroom.core.project import Project
from stillroom.core.settings.catalogue import NOTIFICATIONS
from stillroom.ui import tabs
from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.tray.icon import TrayIcon
from stillroom.ui.tray.wording import brief
from stillroom.workspace.operator import Outcome

# Brings the window up, on a project and a page if they are given.
Show = Callable[[Path | None, str | None], None]


class TrayMessages(QObject):
    def __init__(self, icon: TrayIcon, settings: LiveSettings, show: Show) -> None:
        super().__init__(icon)
        self._icon = icon
        self._settings = settings
        self._show = show

    def of_cards(self, title: str, text: str, root: Path) -> None:
        if self._settings[NOTIFICATIONS]:
            self._icon.say(title, text, partial(self._show, root, tabs.INBOX))

    def of_error(self) -> None:
        text = self.tr("Stillroom has logged it, and goes on. Open the window to see it.")
        self._icon.say(self.tr("Something went wrong"), text, partial(self._show, None, None))

    def of_undo(self, project: Project, outcome: Outcome) -> None:
        if outcome.operation:
            lines = [brief(retold(outcome.operation.summary)), *map(retold, outcome.warnings)]
            show = partial(self._show, project.root, None)
            self._icon.say(brief(project.name), "\n".join(lines), show)
