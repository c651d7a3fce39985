"""The main window: opens projects, shows errors, and closes without losing anything."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QStackedWidget, QWidget

from stillroom.core.errors import ConflictError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.project import known_projects
from stillroom.ui.held_keys import HeldKeys
from stillroom.ui.pages.page import Page
from stillroom.ui.project_view import ProjectView
from stillroom.ui.sidebar import Sidebar
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.theme.theme import Theme
from stillroom.ui.widgets.buttons import Button, shortcut
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.layouts import row
from stillroom.ui.widgets.notices import EmptyState
from stillroom.ui.widgets.toast import Toast
from stillroom.ui.worker import Worker
from stillroom.workspace.workspace import Workspace

_log = logging.getLogger(__name__)


class MainWindow(QWidget):
    closed = Signal()

    def __init__(self, application: QApplication) -> None:
        super().__init__()
        self.view: ProjectView | None = None
        self._settings = QSettings(
            str(stillroom_home() / "window.ini"), QSettings.Format.IniFormat, self
        )
        self._worker = Worker(self)
        self._closing: list[Future[None]] = []
        self._may_lose_typing = False

        self._sidebar = Sidebar(Theme(application, self._settings, self))
        self._sidebar.project_chosen.connect(self.open_project)
        self._sidebar.folder_wanted.connect(self._choose_folder)
        opener = Button(self.tr("Open a project"), self._choose_folder, role="primary")
        self._welcome = EmptyState("drop", opener)
        self._welcome.say(
            self.tr("Welcome to Stillroom"),
            self.tr(
                "Open a repository, and its conventions arrive as cards. Accept one, and every "
                "coding agent learns it. Nothing leaves this machine."
            ),
        )
        self._stack = QStackedWidget()
        # Blank, until it is known whether there is a project to open.
        self._stack.addWidget(QWidget())
        self._stack.addWidget(self._welcome)
        self.toast = Toast(self._stack)
        self.setLayout(row(self._sidebar, self._stack, gap=0, grow=self._stack))

        self.setWindowTitle(self.tr("Stillroom"))
        self.setWindowIcon(app_icon())
        self.setMinimumSize(940, 600)
        self.resize(1240, 800)
        if isinstance(geometry := self._settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._stack.setFocus()
        self.installEventFilter(HeldKeys(self))
        shortcut(self, "Ctrl+O", self._choose_folder)
        shortcut(self, "Ctrl+Q", self.close)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or bool(self.view and self.view.session.is_busy)

    def start(self, folder: Path | None, *, scan: bool) -> None:
        """With no folder, opens the project that was used last, if there is one."""

        def begin(recent: list[Path]) -> None:
            self._sidebar.list_projects(recent)
            if chosen := folder or next(iter(recent), None):
                self._open(chosen, scan=scan)
            else:
                self._stack.setCurrentWidget(self._welcome)

        self._worker.run(known_projects, begin, self._fail_to_open)

    def open_project(self, folder: Path) -> None:
        if not (self.view and self.view.session.project.root == folder):
            self._unless_typing_is_lost(lambda: self._open(folder, scan=False))

    def shut_down(self) -> list[Future[None]]:
        """Stops all work. The futures are done once the last workspace is closed."""
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.sync()
        self._close_project()
        return [*self._closing, self._worker.stop()]

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, ConflictError) and error.details:
            Dialog(self, self.tr("The changes conflict"), str(error), details=error.details).open()
        elif isinstance(error, StillroomError):
            self.toast.say(str(error), "danger")
        else:
            _log.error("unexpected error", exc_info=error)
            # An error in painting comes again and again.
            if not any(dialog.isVisible() for dialog in self.findChildren(Dialog)):
                message = self.tr("Stillroom has logged this error, and you can carry on.")
                details = "".join(traceback.format_exception(error))
                Dialog(self, self.tr("Something went wrong"), message, details=details).open()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._page_with_typing() and not self._may_lose_typing:
            event.ignore()
            self._unless_typing_is_lost(self._close_anyway)
        else:
            self.closed.emit()

    def _close_anyway(self) -> None:
        self._may_lose_typing = True
        self.close()

    def _page_with_typing(self) -> Page | None:
        pages = self.view.pages if self.view else ()
        return next((page for page in pages if page.has_unsaved_typing), None)

    def _unless_typing_is_lost(self, leave: Callable[[], None]) -> None:
        """The one question that the window asks, since no Undo can follow."""
        page = self._page_with_typing()
        if page is None:
            leave()
            return
        page.wanted.emit()
        dialog = Dialog(
            self,
            self.tr("You have unsaved changes"),
            self.tr("What you have typed in the editor would be lost."),
            confirm=self.tr("Discard them"),
        )
        dialog.accepted.connect(leave)
        dialog.open()

    def _choose_folder(self) -> None:
        dialog = QFileDialog(self, self.tr("Open a project"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda folder: self.open_project(Path(folder)))
        dialog.open()

    def _open(self, folder: Path, *, scan: bool) -> None:
        def show(opened: tuple[Workspace, list[Path]]) -> None:
            workspace, recent = opened
            self._close_project()
            view = self.view = ProjectView(workspace, self.toast, scan=scan)
            view.session.failed.connect(self.show_error)
            self._sidebar.list_projects(recent)
            self._sidebar.show_project(view)
            self._stack.addWidget(view)
            self._stack.setCurrentWidget(view)
            view.turn_to(view.inbox)
            self.setWindowTitle(self.tr("{name} – Stillroom").format(name=workspace.project.name))

        self._worker.run(lambda: (Workspace(folder), known_projects()), show, self._fail_to_open)

    def _fail_to_open(self, error: Exception) -> None:
        if self.view is None:
            self._stack.setCurrentWidget(self._welcome)
        self.show_error(error)

    def _close_project(self) -> None:
        if self.view:
            view, self.view = self.view, None
            self.toast.hide()
            self._closing.append(view.session.close())
            self._stack.removeWidget(view)
            view.deleteLater()
