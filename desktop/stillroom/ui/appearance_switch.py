"""The choice between the light and dark palettes."""

from PySide6.QtGui import QActionGroup

from stillroom.ui.theme.theme import Appearance, Theme
from stillroom.ui.widgets.buttons import MenuButton


class AppearanceSwitch(MenuButton):
    def __init__(self, theme: Theme) -> None:
        super().__init__("", role="quiet", glyph="circle-half")
        self.set_label(self.tr("Appearance"))
        menu = self.choices
        group = QActionGroup(menu)
        for appearance, label in (
            (Appearance.SYSTEM, self.tr("Follow the system")),
            (Appearance.LIGHT, self.tr("Light")),
            (Appearance.DARK, self.tr("Dark")),
        ):
            action = menu.addAction(label)
            action.setActionGroup(group)
            action.setCheckable(True)
            action.setChecked(appearance is theme.appearance)
            action.triggered.connect(lambda checked=False, choice=appearance: theme.choose(choice))
