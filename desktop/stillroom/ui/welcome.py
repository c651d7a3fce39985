"""What the window shows of its own, whatever the project."""

from collections.abc import Callable

from stillroom.ui.switches import Switches
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import EmptyState, Notice
from stillroom.ui.widgets.toast import Toast


class Welcome(EmptyState):
    def __init__(self, choose_folder: Callable[[], None]) -> None:
        opener = Button("", choose_folder, role="primary")
        super().__init__("drop", opener)
        opener.set_label(self.tr("Open a project"))
        self.say(
            self.tr("Welcome to Stillroom"),
            self.tr(
                "Open a repository, and its conventions arrive as cards. Accept one, and every "
                "coding agent learns it. Nothing leaves this machine."
            ),
        )
        self.toast = Toast(self)


class PauseNotice(Notice):
    def __init__(self, switches: Switches) -> None:
        resume = Button("", switches.pause.toggle)
        super().__init__("pause-circle", "warning", resume)
        resume.set_label(self.tr("Resume"))
        text = self.tr("Stillroom is paused. Agents get no answers, and hooks say nothing.")
        switches.pause.toggled.connect(lambda is_paused: self.say(text if is_paused else ""))
