"""The main window: opens projects, shows errors, and closes without losing anything."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QSettings, Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QStackedWidget, QWidget

from stillroom.core.errors import ConflictError, StillroomError
from stillroom.core.layout import stillroom_home
from stillroom.core.project import Project, known_projects
from stillroom.ui.held_keys import HeldKeys
from stillroom.ui.pages.inbox.page import InboxPage
from stillroom.ui.pages.page import Page
from stillroom.ui.project_view import ProjectView
from stillroom.ui.sidebar import Sidebar
from stillroom.ui.switches import Switches
from stillroom.ui.theme.icons import app_icon
from stillroom.ui.theme.theme import Theme
from stillroom.ui.views import Views
from stillroom.ui.welcome import PauseNotice, Welcome
from stillroom.ui.widgets.buttons import shortcut
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.layouts import column, row
from stillroom.ui.widgets.toast import Toast
from stillroom.ui.worker import Worker
from stillroom.workspace.pool import Workspaces
from stillroom.workspace.workspace import Workspace

_log = logging.getLogger(__name__)


class MainWindow(QWidget):
    close_wanted = Signal()
    # The Project that the person has turned to.
    looked_at = Signal(object)

    def __init__(
        self,
        application: QApplication,
        workspaces: Workspaces,
        switches: Switches,
        *,
        is_safe: bool,
    ) -> None:
        super().__init__()
        self._workspaces = workspaces
        self._settings = QSettings(
            str(stillroom_home() / "window.ini"), QSettings.Format.IniFormat, self
        )
        self._worker = Worker(self)
        # Where the window was when it was put away, and an error that has come since.
        self._left_at: tuple[Path | None, type[Page] | None] = None, None
        self._unseen_error: StillroomError | None = None

        self._sidebar = Sidebar(Theme(application, self._settings, self), switches)
        self._sidebar.project_chosen.connect(self.open_project)
        self._sidebar.folder_wanted.connect(self._choose_folder)
        self._welcome = Welcome(self._choose_folder)
        self._stack = QStackedWidget()
        # Blank, until it is known whether there is a project to open.
        self._stack.addWidget(QWidget())
        self._stack.addWidget(self._welcome)
        self._views = Views(self._stack, is_safe=is_safe)
        self._views.failed.connect(self.show_error)
        content = column(PauseNotice(switches), self._stack, gap=0, grow=self._stack)
        self.setLayout(row(self._sidebar, content, gap=0, grow=content))

        self.setWindowTitle(self.tr("Stillroom"))
        self.setWindowIcon(app_icon())
        self.setMinimumSize(940, 600)
        self.resize(1240, 800)
        if isinstance(geometry := self._settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        self._stack.setFocus()
        self.installEventFilter(HeldKeys(self))
        shortcut(self, "Ctrl+O", self._choose_folder)
        shortcut(self, "Ctrl+W", self.close)
        shortcut(self, "Ctrl+Q", switches.quit.trigger)

    @property
    def view(self) -> ProjectView | None:
        return self._views.front

    @property
    def toast(self) -> Toast:
        return self.view.toast if self.view else self._welcome.toast

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or any(view.session.is_busy for view in self._views.all)

    def has_in_sight(self, project: Project) -> bool:
        return self.isActiveWindow() and bool(self.view and self.view.session.project == project)

    def present(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def put_away(self) -> None:
        """Hides, and frees the pages. A scan goes on, and typing is kept."""
        self.hide()
        if self.view:
            self._left_at = self.view.session.project.root, type(self.view.page)
        self._sidebar.clear()
        self._views.bring_forward(None)

    def open_project(
        self, folder: Path | None, *, scan: bool = False, page: type[Page] | None = None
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
            self._sidebar.list_projects(recent)
            if workspace is None:
                self._stack.setCurrentWidget(self._welcome)
            else:
                view = self._views.view_of(workspace)
                if scan:
                    view.scan()
                is_back = workspace.project.root == left_folder
                kind = InboxPage if scan else page or (left_page if is_back else None)
                self._show_view(view, view.page_of(kind) if kind else None)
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
        self._settings.setValue("geometry", self.saveGeometry())
        self._settings.sync()
        self._sidebar.clear()
        return [*self._views.close(), self._worker.stop()]

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, ConflictError) and error.details:
            Dialog(self, self.tr("The changes conflict"), str(error), details=error.details).open()
        elif isinstance(error, StillroomError):
            self._unseen_error = None if self.isVisible() else error
            self.toast.say(str(error), "danger")
        else:
            _log.error("unexpected error", exc_info=error)
            # An error in painting comes again and again.
            if not any(dialog.isVisible() for dialog in self.findChildren(Dialog)):
                message = self.tr("Stillroom has logged this error, and you can carry on.")
                details = "".join(traceback.format_exception(error))
                Dialog(self, self.tr("Something went wrong"), message, details=details).open()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        self.close_wanted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.view:
            self.looked_at.emit(self.view.session.project)
        super().changeEvent(event)

    def _choose_folder(self) -> None:
        dialog = QFileDialog(self, self.tr("Open a project"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda folder: self.open_project(Path(folder)))
        dialog.open()

    def _show_view(self, view: ProjectView, page: Page | None) -> None:
        project = view.session.project
        self._sidebar.show_project(view)
        self._views.bring_forward(view)
        view.turn_to(page or view.page)
        self.setWindowTitle(self.tr("{name} – Stillroom").format(name=project.name))
        if self.isVisible():
            self.looked_at.emit(project)
        else:
            self.put_away()

    def _fail_to_open(self, error: Exception) -> None:
        if self.view is None:
            self._stack.setCurrentWidget(self._welcome)
        self.show_error(error)
