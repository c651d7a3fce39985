"""The main window: opens projects, shows errors, and closes without losing anything."""

from __future__ import annotations

import logging
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from stillroom.core.errors import ConflictError, StillroomError
from stillroom.core.project import Project, known_projects
from stillroom.ui import tabs
from stillroom.ui.first_run.slot import GuideSlot
from stillroom.ui.folders import FolderDrops, ask_for_folder
from stillroom.ui.held_keys import HeldKeys
from stillroom.ui.keyboard import move_focus
from stillroom.ui.keys import OPEN_KEYS, PALETTE_KEYS, QUIT_KEYS, shortcut
from stillroom.ui.notices.earlier_state import EarlierStateNotice
from stillroom.ui.notices.pause import PauseNotice
from stillroom.ui.notices.settings import SettingsNotice
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.sidebar import Sidebar
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.views import Views
from stillroom.ui.welcome import Welcome
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.window_state import WindowState
from stillroom.ui.worker import Worker

if TYPE_CHECKING:
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.switches import Switches
    from stillroom.ui.widgets.toast import Toast
    from stillroom.workspace.pool import Workspaces
    from stillroom.workspace.workspace import Workspace

_log = logging.getLogger(__name__)


class MainWindow(QWidget):
    close_wanted = Signal()
    # The Project that the person has turned to.
    looked_at = Signal(object)

    def __init__(self, workspaces: Workspaces, switches: Switches, *, is_safe: bool) -> None:
        super().__init__()
        self._workspaces = workspaces
        self._state = WindowState()
        self._worker = Worker(self)
        # Where the window was when it was put away, and an error that has come since.
        self._left_at: tuple[Path | None, str | None] = None, None
        self._unseen_error: StillroomError | None = None

        self.sidebar = Sidebar(switches)
        self.sidebar.project_chosen.connect(self.open_project)
        self.sidebar.open_folder.triggered.connect(self._choose_folder)
        self.sidebar.palette_wanted.connect(self._open_palette)
        self._welcome = Welcome(self._choose_folder)
        self._stack = QStackedWidget()
        # Blank, until it is known whether there is a project to open.
        self._stack.addWidget(QWidget())
        self._stack.addWidget(self._welcome)
        self._views = Views(self._stack, is_safe=is_safe)
        self._views.failed.connect(self.show_error)
        self._views.outdated.connect(self.open_project)
        self._earlier = EarlierStateNotice(self._worker)
        self._earlier.changed.connect(self.open_project)
        self._earlier.failed.connect(self.show_error)
        self.guide = GuideSlot(self._state)
        notices = (PauseNotice(switches), SettingsNotice(switches.settings), self._earlier)
        content = column(*notices, self.guide, self._stack, gap=0, grow=self._stack)
        self.setLayout(row(self.sidebar, content, gap=0, grow=content))

        self.setWindowTitle(self.tr("Stillroom"))
        self.setWindowIcon(app_icon())
        self.setMinimumSize(940, 600)
        FolderDrops(self, self.open_project)
        self._stack.setFocus()
        self.installEventFilter(HeldKeys(self))
        shortcut(self, PALETTE_KEYS, self._open_palette)
        shortcut(self, OPEN_KEYS, self._choose_folder)
        shortcut(self, "Ctrl+W", self.close)
        shortcut(self, QUIT_KEYS, switches.quit.trigger)

    @property
    def view(self) -> ProjectView | None:
        return self._views.front

    @property
    def toast(self) -> Toast:
        return self.view.toast if self.view else self._welcome.toast

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or any(view.session.is_busy for view in self._views.all)

    @property
    def holds_work(self) -> bool:
        """Whether making the window anew would lose something."""
        views = self._views.all
        is_working = any(view.holds_work or view.session.agent.is_busy for view in views)
        return is_working or self.guide.is_under_way

    def has_in_sight(self, project: Project) -> bool:
        return self.isActiveWindow() and bool(self.view and self.view.session.project == project)

    def present(self) -> None:
        if self.isHidden():
            self._state.put_back(self)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def put_away(self) -> None:
        """Hides, and frees the pages. A scan goes on, and typing is kept."""
        self.hide()
        if self.view:
            self._left_at = self.view.session.project.root, self.view.front
        self._let_go_of_the_view()
        self._views.bring_forward(None)

    def open_project(
        self, folder: Path | None, *, scan: bool = False, page: str | None = None
    ) -> None:
        """With no folder: the project that the window is on or was on, else the one used last."""
        if folder is None and self.view:
            if not scan:
                return
            folder = self.view.session.project.root
        left_folder, left_page = self._left_at

        def find() -> tuple[Workspace | None, list[Path]]:
            chosen = folder or left_folder or next(iter(known_projects()), None)
            return self._workspaces.open(chosen) if chosen else None, known_projects()

        def show(found: tuple[Workspace | None, list[Path]]) -> None:
            workspace, recent = found
            self.sidebar.list_projects(recent)
            if workspace is None:
                self._show_welcome()
            else:
                view = self._views.view_of(workspace)
                if scan:
                    view.scan()
                is_back = workspace.project.root == left_folder
                back_to = left_page if is_back else None
                self._show_view(view, tabs.INBOX if scan else page or back_to)
            if self._unseen_error:
                self.show_error(self._unseen_error)

        self._left_at = None, None
        self._worker.run(find, show, self._fail_to_open)

    def unless_typing_is_lost(self, leave: Callable[[], None]) -> None:
        """The one question that the window asks, since no Undo can follow."""
        view = next((view for view in self._views.all if view.page_with_typing), None)
        if view is None:
            leave()
            return
        self.present()
        self._show_view(view, view.page_with_typing)
        dialog = Dialog(
            self,
            self.tr("You have unsaved changes"),
            self.tr("What you have typed in the editor would be lost."),
            confirm=self.tr("Discard them"),
        )
        dialog.accepted.connect(leave)
        dialog.open()

    def shut_down(self) -> list[Future[None]]:
        """Stops all work. Once the futures are done, the workspaces can be closed."""
        self.hide()
        self._let_go_of_the_view()
        return [*self._views.close(), self._worker.stop()]

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, ConflictError) and error.details:
            title = self.tr("The changes conflict")
            Dialog(self, title, retold(error), details=error.details).open()
        elif isinstance(error, StillroomError):
            self._unseen_error = None if self.isVisible() else error
            self.toast.say(retold(error), "danger")
        else:
            # The app's ErrorReporter shows what is logged.
            _log.error("unexpected error", exc_info=error)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self.close_wanted.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._state.note_place(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sidebar.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.view:
            self.looked_at.emit(self.view.session.project)
        super().changeEvent(event)

    def focusNextPrevChild(self, forward: bool, /) -> bool:
        return move_focus(self, forward=forward)

    def _choose_folder(self) -> None:
        ask_for_folder(self, self.tr("Open a project"), self.open_project)

    def _open_palette(self) -> None:
        from stillroom.ui.palette.overlay import Palette

        Palette(self)

    def _show_view(self, view: ProjectView, page: str | None) -> None:
        project = view.session.project
        self.sidebar.show_project(view)
        self._views.bring_forward(view)
        view.turn_to(page or view.front)
        self.setWindowTitle(self.tr("{name} – Stillroom").format(name=project.name))
        if self.isVisible():
            self._earlier.follow(view)
            self.guide.follow(view)
            self.looked_at.emit(project)
        else:
            self.put_away()

    def _show_welcome(self) -> None:
        self._stack.setCurrentWidget(self._welcome)
        self._welcome.setFocus()
        self.guide.follow(None)

    def _let_go_of_the_view(self) -> None:
        self.sidebar.clear()
        self._earlier.follow(None)
        self.guide.let_go()

    def _fail_to_open(self, error: Exception) -> None:
        if self.view is None:
            self._show_welcome()
        self.show_error(error)
