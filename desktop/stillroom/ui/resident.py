"""The running app: one window, the tray and the bridge, over the same open projects."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from stillroom.bridge.host import Host, Launch
from stillroom.core.project import Project
from stillroom.ui.pages.activity import ActivityPage
from stillroom.ui.pages.inbox.page import InboxPage
from stillroom.ui.pages.page import Page
from stillroom.ui.switches import Switches
from stillroom.ui.tray.alert import AcceptAlert
from stillroom.ui.tray.icon import TrayIcon
from stillroom.ui.tray.menu import TrayMenu
from stillroom.ui.tray.news import CardNews
from stillroom.ui.tray.projects import Projects
from stillroom.ui.tray.wording import brief
from stillroom.ui.window import MainWindow
from stillroom.ui.worker import Worker
from stillroom.workspace.lookout import WatchedWorkspaces
from stillroom.workspace.operator import Outcome

# At login, the panel that holds the tray may start after us.
_TRAY_PATIENCE_MILLISECONDS = 5_000


class Resident(QObject):
    ended = Signal()
    # These two bring the bridge's calls over to the UI thread.
    _launched = Signal(object)
    _visitors_changed = Signal()

    def __init__(
        self,
        application: QApplication,
        host: Host,
        workspaces: WatchedWorkspaces,
        *,
        is_safe: bool = False,
    ) -> None:
        super().__init__()
        self._host = host
        self._worker = Worker(self)
        self.switches = Switches(self._worker, self)
        self.window = MainWindow(application, workspaces, self.switches, is_safe=is_safe)
        self.projects = Projects(workspaces, self)
        self.menu = TrayMenu(self.projects, self.switches.actions)
        self.icon = TrayIcon(self)
        self.icon.setContextMenu(self.menu)
        self.news = CardNews(self.projects, self.window.has_in_sight, self)
        self.alert = AcceptAlert(self.projects, self.window.has_in_sight)

        self._launched.connect(self._launch, Qt.ConnectionType.QueuedConnection)
        self._visitors_changed.connect(self._welcome_visitors, Qt.ConnectionType.QueuedConnection)
        self.switches.pause.toggled.connect(self._set_paused)
        self.switches.quit.triggered.connect(self.quit)
        self.switches.failed.connect(self._show_error)
        self.window.close_wanted.connect(self._close_window)
        self.window.looked_at.connect(self.news.mark_seen)
        self.window.looked_at.connect(self._keep_reviewing)
        self.projects.reviewed.connect(self._show_review)
        self.projects.unreviewed.connect(self.window.show_error)
        self.projects.changed.connect(self._draw_icon)
        self.projects.undone.connect(self._announce_undo)
        self.projects.failed.connect(self._show_error)
        self.icon.clicked.connect(self._show)
        self.menu.aboutToShow.connect(self.switches.refresh)
        self.menu.window_wanted.connect(self._show)
        self.menu.inbox_wanted.connect(partial(self._show, page=InboxPage))
        self.menu.activity_wanted.connect(partial(self._show, page=ActivityPage))
        self.news.announced.connect(self._announce_cards)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or self.projects.is_busy or self.window.is_busy

    def start(self, launch: Launch) -> None:
        self._draw_icon()
        # Also where there is no tray: the icon takes its place if one appears.
        self.icon.show()
        self._launch(launch)
        self._host.start(self._launched.emit, self._visitors_changed.emit)

    def quit(self) -> None:
        self.window.unless_typing_is_lost(self.ended.emit)

    def shut_down(self) -> list[Future[None]]:
        """Stops all work. Once the futures are done, the workspaces can be closed."""
        self._launched.disconnect(self._launch)
        for part in (self.window, self.alert, self.menu, self.icon):
            part.hide()
        closing = self._worker.stop(self._host.close)
        return [closing, *self.projects.stop(), *self.window.shut_down()]

    def _launch(self, launch: Launch) -> None:
        if not launch.in_tray:
            self.window.present()
        if launch.scan or not launch.in_tray:
            self.window.open_project(launch.folder, scan=launch.scan)
        else:
            self.projects.watch(launch.folder)
        if launch.in_tray and not QSystemTrayIcon.isSystemTrayAvailable():
            show = partial(self._show_unless_in_tray, launch.folder)
            QTimer.singleShot(_TRAY_PATIENCE_MILLISECONDS, self, show)

    def _show_unless_in_tray(self, folder: Path | None) -> None:
        if not (QSystemTrayIcon.isSystemTrayAvailable() or self.window.isVisible()):
            self._show(folder)

    def _show(self, folder: Path | None = None, page: type[Page] | None = None) -> None:
        self.window.present()
        self.window.open_project(folder, page=page)

    def _close_window(self) -> None:
        # Asked each time, since trays come and go.
        if QSystemTrayIcon.isSystemTrayAvailable():
            self.window.put_away()
        else:
            self.quit()

    def _set_paused(self, is_paused: bool) -> None:
        self._host.is_paused = is_paused
        self.news.set_paused(is_paused)
        self.alert.set_paused(is_paused)
        self._draw_icon()

    def _draw_icon(self) -> None:
        glances = self.projects.glances.values()
        # Work trees share their cards.
        waiting = {(glance.project.id, card) for glance in glances for card in glance.cards}
        self.icon.draw(len(waiting), is_paused=self._host.is_paused)

    def _welcome_visitors(self) -> None:
        self.projects.welcome(self._host.visitors)

    def _keep_reviewing(self, project: Project) -> None:
        """Not all of a large project is watched, so the person's return to it is a signal too."""
        self.projects.review_soon(project)
        if view := self.window.view:
            once = Qt.ConnectionType.UniqueConnection
            view.session.guard.finished.connect(self._review_after_guard, once)

    def _review_after_guard(self) -> None:
        if view := self.window.view:
            self.projects.review_soon(view.session.project)

    def _show_review(self, project: Project) -> None:
        """Health may have changed where no card has, and then no file event tells."""
        if (view := self.window.view) and view.session.project == project:
            view.session.refresh()

    def _announce_cards(self, title: str, text: str, root: Path) -> None:
        self.icon.say(title, text, partial(self._show, root, InboxPage))

    def _announce_undo(self, project: Project, outcome: Outcome) -> None:
        view = self.window.view
        if view and view.session.project == project:
            # Its toast may still offer the Undo that has just been made.
            view.session.performed.emit(outcome, "")
        if outcome.operation and not self.window.has_in_sight(project):
            text = "\n".join([brief(outcome.operation.summary), *outcome.warnings])
            self.icon.say(brief(project.name), text, partial(self._show, project.root))

    def _show_error(self, error: Exception) -> None:
        self.window.show_error(error)
        self._show()
