"""The views of several projects. One out of sight lives only while it holds work or typing."""

from concurrent.futures import Future
from typing import cast

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QStackedWidget

from stillroom.core.project import Project
from stillroom.ui.free_memory import give_back_memory
from stillroom.ui.interpreter import put_off_full_collections
from stillroom.ui.project_view import ProjectView
from stillroom.workspace.workspace import Workspace

# Long enough for a released view to be deleted, and for its threads to end.
_SETTLE_MILLISECONDS = 1_000


class Views(QObject):
    failed = Signal(object)
    # The project in front, at this Path, must be opened again.
    outdated = Signal(object)

    def __init__(self, stack: QStackedWidget, *, is_safe: bool) -> None:
        super().__init__(stack)
        self._is_safe = is_safe
        self.front: ProjectView | None = None
        self._stack = stack
        self._views: dict[Project, ProjectView] = {}
        self._closing: list[Future[None]] = []
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._settling.timeout.connect(give_back_memory)
        application = cast(QApplication, QApplication.instance())
        application.applicationStateChanged.connect(self._follow_attention)

    @property
    def all(self) -> list[ProjectView]:
        return list(self._views.values())

    def view_of(self, workspace: Workspace) -> ProjectView:
        if workspace.project not in self._views:
            view = self._views[workspace.project] = ProjectView(workspace, is_safe=self._is_safe)
            session = view.session
            session.failed.connect(self.failed)
            session.refreshed.connect(self._follow_state)
            for signal in (session.scan.running_changed, session.wiki.running_changed):
                signal.connect(self._tidy, Qt.ConnectionType.QueuedConnection)
            session.performed.connect(self._tidy, Qt.ConnectionType.QueuedConnection)
            self._stack.addWidget(view)
        return self._views[workspace.project]

    def bring_forward(self, view: ProjectView | None) -> None:
        if self.front and self.front is not view:
            # Out of sight, nobody could confirm a command or see the tokens go.
            self.front.session.agent.cancel()
        self.front = view
        self._stack.setCurrentIndex(self._stack.indexOf(view) if view else 0)
        self._tidy()

    def close(self) -> list[Future[None]]:
        self.front = None
        for view in self.all:
            self._release(view)
        return self._closing

    def _follow_state(self) -> None:
        session = self.front.session if self.front else None
        if session and session.snapshot and session.snapshot.is_of_a_former_state:
            self.outdated.emit(session.project.root)

    def _follow_attention(self, state: Qt.ApplicationState) -> None:
        put_off_full_collections(state is Qt.ApplicationState.ApplicationActive)

    def _tidy(self) -> None:
        for view in self.all:
            if view is not self.front and not view.holds_work:
                self._release(view)

    def _release(self, view: ProjectView) -> None:
        del self._views[view.session.project]
        unfinished = (future for future in self._closing if not future.done())
        self._closing = [*unfinished, view.session.close()]
        self._stack.removeWidget(view)
        view.deleteLater()
        self._settling.start()
