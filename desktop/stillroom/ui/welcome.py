"""What the window shows of its own, whatever the project."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from stillroom.ui.switches import Switches
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import EmptyState, Notice
from stillroom.ui.widgets.toast import Toast


class Welcome(EmptyState):
    def __init__(self, choose_folder: Callable[[], None]) -> None:
        opener = Button("", choose_folder, role="primary", glyph="folder-open")
        super().__init__("drop", opener)
        opener.set_label(self.tr("Open a project"))
        self.say(
            self.tr("Welcome to Stillroom"),
            self.tr(
                "Open a repository, or drop its folder here, and its conventions arrive as cards. "
                "Accept one, and every coding agent learns it. Nothing leaves this machine."
            ),
        )
        self.setFocusProxy(opener)
        self.toast = Toast(self)


class PauseNotice(Notice):
    def __init__(self, switches: Switches) -> None:
        resume = Button("", switches.pause.toggle)
        super().__init__("pause-circle", "warning", resume)
        resume.set_label(self.tr("Resume"))
        self._pause = switches.pause
        self._pause.toggled.connect(self._draw)
        # Shown before it has a parent, it would be a window of its own.
        QTimer.singleShot(0, self, self._draw)

    def _draw(self) -> None:
        text = self.tr("Stillroom is paused. Agents get no answers, and hooks say nothing.")
        self.say(text if self._pause.isChecked() else "")
