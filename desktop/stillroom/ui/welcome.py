"""What the window shows while no project is open."""

from collections.abc import Callable

from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import EmptyState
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
