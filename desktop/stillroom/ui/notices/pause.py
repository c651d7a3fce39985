"""Says that Stillroom is paused, and offers to resume."""

from PySide6.QtCore import QTimer

from stillroom.ui.switches import Switches
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import Notice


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
