"""What the picture's marks and lines mean."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from stillroom.ui.pages.map import items
from stillroom.ui.theme.metrics import LARGE, MEDIUM, TINY
from stillroom.ui.widgets.labels import Glyph, Label, tooltip
from stillroom.ui.widgets.layouts import STRETCH, frame, row


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        entries: list[tuple[items.Mark, str, str]] = [
            (items.HAS_RECIPES, self.tr("Has Recipes"), self.tr("Some Recipe is particular to it")),
            (
                items.IS_GAP,
                self.tr("No knowledge"),
                self.tr("It is large or much used, and no Recipe is particular to it"),
            ),
            (items.IN_CYCLE, self.tr("Cycle"), self.tr("Files depend on one another in a circle")),
            (
                items.IN_FOLDER_CYCLE,
                self.tr("Folder cycle"),
                self.tr("The folders depend on one another, but no files do so in a circle"),
            ),
            (
                items.OUTGOING,
                self.tr("Uses"),
                self.tr("From the selected module. The thicker, the more imports and calls."),
            ),
            (
                items.INCOMING,
                self.tr("Used by"),
                self.tr("To the selected module. The thicker, the more imports and calls."),
            ),
            (
                ("dots-three-bold", "muted"),
                self.tr("Loose link"),
                self.tr("Only for types, inside functions, or by way of another module"),
            ),
        ]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(LARGE)
        grid.setVerticalSpacing(TINY // 2)
        grid.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for number, (mark, name, meaning) in enumerate(entries):
            entry = frame(row(Glyph(*mark, MEDIUM + 2), Label(name, "small"), STRETCH, gap=TINY))
            entry.setToolTip(tooltip(meaning))
            grid.addWidget(entry, number % 2, number // 2)
