"""The choice of palette and of language, which needs no open project."""

from stillroom.ui.switches import Switches
from stillroom.ui.widgets.buttons import MenuButton


class AppearanceSwitch(MenuButton):
    def __init__(self, switches: Switches) -> None:
        super().__init__("", role="quiet", glyph="circle-half")
        self.set_label(self.tr("Appearance"))
        self.choices.addActions(switches.appearances)
        self.choices.addSeparator()
        self.choices.addActions(switches.languages)
