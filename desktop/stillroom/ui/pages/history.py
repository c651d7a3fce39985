"""History: every operation, what it changed, and the ways back."""

from collections.abc import Callable

from stillroom.core.actors import Action, Door
from stillroom.core.diffs import FileDiff
from stillroom.core.journal import Operation
from stillroom.ui import tabs
from stillroom.ui.pages.page import Body, Page, footer
from stillroom.ui.pages.sections import Sections, heading
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Badge, Label, dotted, tooltip
from stillroom.ui.widgets.layouts import Pane, column, frame, split
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.history import Timeline

_GLYPHS = {
    Action.ACCEPT: "check-circle",
    Action.REJECT: "x-circle",
    Action.LATER: "clock",
    Action.RETIRE: "archive",
    Action.CONNECT: "link",
    Action.DISCONNECT: "link-break",
    Action.CONFIGURE: "sliders-horizontal",
    Action.BASELINE: "anchor",
    Action.FIX: "wrench",
    Action.WIKI: "article",
    Action.REMEMBER: "brain",
    Action.IMPORT: "file-arrow-down",
    Action.FORGET: "eraser",
    Action.PROMOTE: "arrow-up",
    Action.UNDO: "arrow-u-up-left",
    Action.REVERT: "arrow-u-up-left",
    Action.REDO: "arrow-u-up-right",
    Action.RESTORE: "clock-counter-clockwise",
    Action.OUTSIDE_EDIT: "file-text",
    Action.CHECKOUT: "git-branch",
}


class HistoryPage(Page):
    tab_name = tabs.HISTORY

    def __init__(self, session: Session, open_inbox: Callable[[], None]) -> None:
        super().__init__(session)
        self._wording = Wording(self)
        self._sections = Sections(self)
        self._timeline: Timeline | None = None
        self._shown: Operation | None = None

        self.list: RowList[Operation] = RowList(self.tr("Operations"), lambda op: op.id, self._row)
        self._view = Pane(self.tr("Operation"))
        self._undo = Button(self.tr("Undo last"), session.undo, glyph="arrow-u-up-left")
        self._redo = Button(self.tr("Redo"), session.redo, glyph="arrow-u-up-right")
        self._revert = Button(self.tr("Undo this"), self._revert_current, role="primary", keys="U")
        self._go_back = Button(self.tr("Go back to here"), self._go_back_to_current)
        self._go_back.setToolTip(tooltip(self.tr("Takes back everything that came after it")))
        empty = EmptyState(
            self.glyph, Button(self.tr("Go to the Inbox"), open_inbox, role="primary")
        )
        empty.say(
            self.tr("Nothing has happened yet"),
            self.tr("Every change to your Recipes and memories is listed here, and can be undone."),
        )
        detail = frame(column(self._view, footer(self._revert, self._go_back), gap=0))
        self._body = Body(split(self.list, detail), empty, self.list)
        self.set_content(self.header(self._undo, self._redo), self._body)
        self.list.picked.connect(self._show_selection)

    def draw(self, snapshot: Snapshot) -> None:
        timeline = snapshot.timeline
        if self._timeline and timeline.mark == self._timeline.mark:
            return
        self._timeline = timeline
        operations = timeline.operations
        self.subtitle.setText(self.tr("%n operation(s)", "", len(operations)) if operations else "")
        for button, step in ((self._undo, timeline.next_undo), (self._redo, timeline.next_redo)):
            button.setEnabled(step is not None)
            button.setToolTip(tooltip(retold(step.summary)) if step else "")
        # Someone who comes to the page starts at the newest. Someone who is reading stays put.
        newest = [] if self.isVisible() else [op.id for op in operations[:1]]
        self.list.set_items(operations, select=newest)
        self._body.set_empty(not operations)

    def enter(self) -> None:
        super().enter()
        self._show_selection()

    def _row(self, operation: Operation) -> Row:
        return Row(
            retold(operation.summary),
            dotted(
                self._wording.moment(operation.at),
                self._wording.door(operation.door),
                operation.branch or "",
            ),
            _GLYPHS.get(operation.action, "pencil-simple"),
            note=self.tr("Undone") if operation.undone else "",
            dimmed=operation.undone,
        )

    def _show_selection(self) -> None:
        operation = self.list.current
        if operation is None:
            return
        self._revert.setEnabled(not operation.undone and operation.action is not Action.CHECKOUT)
        self._go_back.setEnabled(operation != self.list.items[0])
        if operation != self._shown and self.isVisible():
            self._shown = operation
            self.session.read(
                lambda workspace: workspace.history.diffs(operation),
                lambda diffs: self._show_operation(operation, diffs),
            )

    def _show_operation(self, operation: Operation, diffs: list[FileDiff]) -> None:
        if operation != self._shown:
            return
        badges = [Badge(self._wording.door(operation.door), "accent")]
        if operation.undone:
            badges.append(Badge(self.tr("Undone"), "warning"))
        facts = dotted(
            self.tr("Operation {number}").format(number=operation.id),
            self._wording.moment(operation.at, in_full=True),
            self.tr("on {branch}").format(branch=operation.branch) if operation.branch else "",
        )
        self._view.present(
            column(heading(retold(operation.summary), *badges), Label(facts, "muted", wrap=True)),
            self._sections.diffs(diffs) if diffs else Label(self.tr("No file changed."), "muted"),
            subject=str(operation.id),
        )

    def _revert_current(self) -> None:
        if operation := self.list.current:
            self.session.revert(operation.id)

    def _go_back_to_current(self) -> None:
        if operation := self.list.current:
            self.session.perform(
                lambda workspace: workspace.history.go_back(Door.WINDOW, operation.id)
            )
