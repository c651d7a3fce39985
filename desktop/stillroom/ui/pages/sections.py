"""The sections that the detail panes share: a Recipe's guidance, places in the code, and diffs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QWidget

from stillroom.checks.check import parse_check
from stillroom.core.diffs import FileDiff
from stillroom.core.proposals import Evidence
from stillroom.guard.builtin import is_builtin
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.code import CodeView, Line, code_panel, diff_lines
from stillroom.ui.widgets.highlighting import language_at
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Glyph, Label, Prose
from stillroom.ui.widgets.layouts import STRETCH, Item, column, frame, row
from stillroom.workspace.knowledge.shelf import Entry

if TYPE_CHECKING:
    from stillroom.guard.report import Finding

_MOST_PLACES = 20
_MOST_DIFFS = 20
_STATUS_TONES: dict[str, Tone] = {"added": "good", "removed": "danger"}


def heading(title: str, *badges: QWidget) -> QLayout:
    return column(row(*badges, STRETCH), Prose(title, "title"), gap=MEDIUM)


def section(title: str, content: Item) -> QLayout:
    return column(Label(title, "section"), content)


def callout(glyph: str, tone: Tone, *lines: Item) -> QFrame:
    """A box for what must not be missed. Only a warning is coloured."""
    words = column(*lines, gap=TINY)
    mark = column(Glyph(glyph, tone), STRETCH, gap=0)
    layout = row(mark, words, margins=(MEDIUM, SMALL), grow=words)
    return frame(layout, "doubt" if tone == "warning" else "panel")


def terms(*pairs: tuple[str, str]) -> QLayout:
    """A table of names and texts. A pair with no text is left out."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(LARGE)
    grid.setVerticalSpacing(SMALL)
    grid.setColumnStretch(1, 1)
    for number, (name, text) in enumerate(pair for pair in pairs if pair[1]):
        grid.addWidget(Label(name, "muted"), number, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(Prose(text), number, 1)
    return grid


class Sections(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wording = Wording(self)

    def guidance(self, entry: Entry) -> QLayout:
        if not isinstance(entry, Recipe):
            return terms((self.tr("Use it"), entry.description))
        # A built-in rule's queries run to many lines, and are not the person's to change.
        own = () if is_builtin(entry.id) else entry.checks
        checks = [(self.tr("Check"), parse_check(check).describe()) for check in own]
        return terms(
            (self.tr("When"), entry.when),
            (self.tr("Do"), entry.do),
            (self.tr("Don’t"), entry.dont),
            (self.tr("Files"), listed(f"`{pattern}`" for pattern in entry.applies_to)),
            *checks,
        )

    def places(self, places: Sequence["Evidence | Finding"], most: int = _MOST_PLACES) -> QFrame:
        layout = column(gap=MEDIUM, margins=(MEDIUM, MEDIUM))
        for place in places[:most]:
            name = f"{place.path}:{place.line}"
            lines = [Line(text) for text in place.code.strip().splitlines()]
            parts = column(ElidedLabel(name, "path"), gap=TINY // 2)
            if lines:
                parts.addWidget(CodeView(name, lines, language_at(place.path)))
            if not isinstance(place, Evidence) and place.state == "uncertain":
                doubt = self.tr("Uncertain: {reason}").format(reason=place.message)
                parts.addWidget(Prose(doubt, "small"))
            layout.addLayout(parts)
        if (left_out := len(places) - most) > 0:
            layout.addWidget(Label(self.tr("… and %n more place(s)", "", left_out), "small"))
        return frame(layout, "panel")

    def diffs(self, diffs: Sequence[FileDiff]) -> QFrame:
        layout = column(gap=MEDIUM)
        for diff in diffs[:_MOST_DIFFS]:
            status = self._wording.diff_status(diff.status)
            badge = Badge(status, _STATUS_TONES.get(diff.status, "muted"))
            layout.addWidget(code_panel(diff.path, diff_lines(diff), badge))
        if rest := [diff.path for diff in diffs[_MOST_DIFFS:]]:
            title = self.tr("… and %n more file(s)", "", len(rest))
            layout.addLayout(
                section(title, CodeView(title, [Line(path, ink="text") for path in rest]))
            )
        return frame(layout)
