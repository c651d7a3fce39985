"""An installed widget in full: its permissions, its place, the calls it made, and its source."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from stillroom.forge.permissions import described
from stillroom.forge.widget import InstalledWidget
from stillroom.forge.widget_data import LoggedCall
from stillroom.ui.hosting.actions import Choice, WidgetActions
from stillroom.ui.pages.inbox.forged_sections import ForgedSections
from stillroom.ui.pages.sections import heading, section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.metrics import MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button, Tick
from stillroom.ui.widgets.code import CodeView, Line
from stillroom.ui.widgets.labels import Badge, Label, Prose, dotted
from stillroom.ui.widgets.layouts import STRETCH, Item, Pane, column, frame, row


class WidgetDetails(Pane):
    def __init__(self, actions: WidgetActions) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Widget"))
        self._actions = actions
        self._wording = Wording(self)
        self._sections = ForgedSections(self, actions.session)

    def show_widget(self, widget: InstalledWidget, calls: Sequence[LoggedCall]) -> None:
        manifest = widget.bundle.manifest
        badges = [Badge(self._wording.slot(manifest.slot), "accent")]
        if not widget.enabled:
            badges.append(Badge(self.tr("Disabled")))
        top = column(heading(widget.title, *badges), gap=MEDIUM)
        if manifest.description:
            top.addWidget(Prose(manifest.description))
        items: list[Item] = [top, section(self.tr("What it may do"), self._permissions(widget))]
        if placings := self._actions.placings(widget):
            items.append(section(self.tr("Place and size"), self._placings(placings)))
        items.append(section(self.tr("Calls, the newest first"), self._calls(calls)))
        self.present(*items, self._sections.source(widget.bundle.files), subject=widget.id)

    def show_damage(self, widget_id: str, reason: str) -> None:
        self.present(
            heading(widget_id, Badge(self.tr("Will not run"), "danger")), Prose(retold(reason))
        )

    def _permissions(self, widget: InstalledWidget) -> Item:
        asked = described(widget.bundle.manifest.permissions)
        if not asked:
            return Label(self.tr("Nothing: it asks for no permission."), wrap=True)
        lines = column(gap=SMALL)
        for permission, words in asked.items():
            tick = Tick(retold(words))
            tick.setChecked(permission in widget.granted)
            tick.toggled.connect(partial(self._actions.permit, widget.id, permission))
            lines.addLayout(tick.beside(row(Label(retold(words), wrap=True))))
        lines.addWidget(Label(self.tr("Untick one to revoke it."), "small"))
        return lines

    def _placings(self, placings: Sequence[Choice]) -> QLayout:
        grid = QGridLayout()
        grid.setSpacing(SMALL)
        for number, (label, act) in enumerate(placings):
            button = Button(label, act)
            button.setEnabled(act is not None)
            grid.addWidget(button, number % 2, number // 2)
        return row(grid, STRETCH)

    def _calls(self, calls: Sequence[LoggedCall]) -> QLayout:
        if not calls:
            return row(Label(self.tr("It has made no call yet."), "muted"))
        view = CodeView(self.tr("Calls"), [self._line(call) for call in calls])
        return row(frame(column(view, margins=(MEDIUM, SMALL)), "panel"))

    def _line(self, call: LoggedCall) -> Line:
        text = dotted(
            f"{call.method} {call.arguments}",
            self.tr("%Ln time(s)", "", call.times) if call.times > 1 else "",
            self.tr("Refused: {reason}").format(reason=call.refusal) if call.refusal else "",
        )
        gutter = f"{self._wording.moment(call.at)}  "
        return Line(text, gutter, ink="danger" if call.refusal else "text")
