"""Tells of an accept that no terminal stood behind. Qt's own notifications have no buttons."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QCloseEvent
from PySide6.QtWidgets import QFrame

from stillroom.core.journal import Operation
from stillroom.core.project import Project
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.metrics import LARGE, MEDIUM, TINY
from stillroom.ui.tray.projects import Projects
from stillroom.ui.tray.wording import brief
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import Glyph, Label, dotted
from stillroom.ui.widgets.layouts import column, row

_WIDTH = 460
_FLAGS = (
    Qt.WindowType.Tool
    | Qt.WindowType.FramelessWindowHint
    | Qt.WindowType.WindowStaysOnTopHint
    | Qt.WindowType.WindowDoesNotAcceptFocus
)


class AcceptAlert(QFrame):
    """Shows the newest such accept, until it is undone or dismissed. It never takes the focus."""

    def __init__(self, projects: Projects, is_in_sight: Callable[[Project], bool]) -> None:
        super().__init__(None, _FLAGS)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        self.setProperty("role", "alert")
        self.setWindowTitle(self.tr("Accepted by a script"))
        self._projects = projects
        self._is_in_sight = is_in_sight
        self._is_paused = False
        self._listed: list[tuple[Project, Operation]] = []
        self._settled: set[tuple[Project, int]] = set()

        self._summary = Label(role="strong", wrap=True)
        self._origin = Label(role="small", wrap=True)
        texts = column(self._summary, self._origin, gap=TINY)
        undo = Button(self.tr("Undo"), self._undo)
        dismiss = IconButton(self.tr("Dismiss"), "x", self.close)
        items = (Glyph("warning", "warning"), texts, undo, dismiss)
        self.setLayout(row(*items, gap=MEDIUM, margins=(LARGE, MEDIUM), grow=texts))
        projects.changed.connect(self._draw)

    def set_paused(self, is_paused: bool) -> None:
        """What comes during a pause is shown after it."""
        self._is_paused = is_paused
        self._draw()

    def take_over_from(self, old: "AcceptAlert") -> None:
        self._settled = old._settled
        self._draw()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settled.update((project, operation.id) for project, operation in self._listed)
        self._listed = []

    def _undo(self) -> None:
        project, operation = self._listed[0]
        self._settled.add((project, operation.id))
        self._projects.undo(project, operation)
        self._draw()

    def _draw(self) -> None:
        self._listed = self._unsettled()
        if self._is_paused or not self._listed:
            self.hide()
            return
        (project, operation), *earlier = self._listed
        origin = self.tr("From a script or an agent’s shell, in {project}")
        more = self.tr("%n more before it", "", len(earlier)) if earlier else ""
        self._summary.setText(brief(retold(operation.summary)))
        self._origin.setText(dotted(origin.format(project=brief(project.name)), more))
        self.setFixedSize(_WIDTH, self.heightForWidth(_WIDTH))
        corner = self.screen().availableGeometry().bottomRight()
        self.move(corner - QPoint(self.width() + LARGE, self.height() + LARGE))
        if not self.isVisible():
            self.show()
            QAccessible.updateAccessibility(
                QAccessibleAnnouncementEvent(self, retold(operation.summary))
            )

    def _unsettled(self) -> list[tuple[Project, Operation]]:
        listed = []
        for project, glance in self._projects.glances.items():
            for operation in glance.scripted_accepts:
                # There the window's toast has said it.
                if self._is_in_sight(project) and (project, operation) not in self._listed:
                    self._settled.add((project, operation.id))
                if (project, operation.id) not in self._settled:
                    listed.append((project, operation))
        return sorted(listed, key=lambda each: each[1].at, reverse=True)
