"""The running app: one window, the tray and the bridge, over the same open projects."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from stillroom.bridge.host import Host, Launch
from stillroom.core.actors import Door
from stillroom.core.project import Project
from stillroom.core.settings.catalogue import Setting
from stillroom.ui import tabs
from stillroom.ui.errors.reporter import ErrorReporter
from stillroom.ui.language_change import LanguageChange
from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.switches import Switches
from stillroom.ui.theme.theme import Theme
from stillroom.ui.tray.alert import AcceptAlert
from stillroom.ui.tray.icon import TrayIcon
from stillroom.ui.tray.menu import TrayMenu
from stillroom.ui.tray.messages import TrayMessages
from stillroom.ui.tray.news import CardNews
from stillroom.ui.tray.projects import Projects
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
        self._new_window = partial(MainWindow, workspaces, is_safe=is_safe)
        self._worker = Worker(self)
        # The work of the windows that were replaced.
        self._closing: list[Future[None]] = []
        self.settings = LiveSettings(self)
        self._language = LanguageChange(application, self.settings, self._holds_work, self)
        Theme(application, self.settings, self)
        self._errors = ErrorReporter(lambda: self.window, self)
        self.projects = Projects(workspaces, self)
        self.icon = TrayIcon(self)
        self._messages = TrayMessages(self.icon, self.settings, self._show)
        self.news = CardNews(self.projects, self._has_in_sight, self)
        self._make_widgets()

        self._launched.connect(self._launch, Qt.ConnectionType.QueuedConnection)
        self._visitors_changed.connect(self._welcome_visitors, Qt.ConnectionType.QueuedConnection)
        self.settings.changed.connect(self._redraw_settings)
        self.settings.failed.connect(self._show_error)
        self._language.made.connect(self._remake_widgets)
        self._language.put_off.connect(self._say_language_waits)
        self._errors.missed.connect(self._messages.of_error)
        self.projects.reviewed.connect(self._show_review)
        self.projects.changed.connect(self._draw_icon)
        self.projects.undone.connect(self._announce_undo)
        self.projects.failed.connect(self._show_error)
        self.icon.clicked.connect(self._show)
        self.news.announced.connect(self._messages.of_cards)

    @property
    def is_busy(self) -> bool:
        parts = (self._worker, self.settings, self.projects, self.window)
        return any(part.is_busy for part in parts)

    def start(self, launch: Launch) -> None:
        self._draw_icon()
        # Also where there is no tray: the icon takes its place if one appears.
        self.icon.show()
        self._launch(launch)
        self.settings.reload()
        self._host.start(self._launched.emit, self._visitors_changed.emit)

    def quit(self) -> None:
        self.window.unless_typing_is_lost(self.ended.emit)

    def shut_down(self) -> list[Future[None]]:
        """Stops all work. Once the futures are done, the workspaces can be closed."""
        self._launched.disconnect(self._launch)
        self._errors.stop()
        self._language.stop()
        for part in (self.window, self.alert, self.menu, self.icon):
            part.hide()
        self._closing += [self._worker.stop(self._host.close), self.settings.stop()]
        return [*self._closing, *self.projects.stop(), *self.window.shut_down()]

    def _make_widgets(self) -> None:
        """All that holds words, and so is made anew in another language."""
        self.switches = Switches(self._worker, self.settings, self)
        self.window = self._new_window(self.switches)
        self.menu = TrayMenu(self.projects, self.switches.actions)
        self.icon.setContextMenu(self.menu)
        self.alert = AcceptAlert(self.projects, self._has_in_sight)

        self.switches.pause.toggled.connect(self._set_paused)
        self.switches.quit.triggered.connect(self.quit)
        self.switches.chosen.connect(self._set)
        self.switches.failed.connect(self._show_error)
        self.window.close_wanted.connect(self._close_window)
        self.window.looked_at.connect(self._turn_to)
        self.projects.unreviewed.connect(self.window.show_error)
        self.menu.aboutToShow.connect(self.switches.refresh)
        self.menu.window_wanted.connect(self._show)
        self.menu.inbox_wanted.connect(partial(self._show, page=tabs.INBOX))
        self.menu.activity_wanted.connect(partial(self._show, page=tabs.ACTIVITY))

    def _remake_widgets(self) -> None:
        window, menu, alert, switches = self.window, self.menu, self.alert, self.switches
        view, was_visible = window.view, window.isVisible()
        place = (view.session.project.root, view.front) if view else ()
        self._closing += window.shut_down()
        self._make_widgets()
        self.alert.take_over_from(alert)
        self.switches.pause.setChecked(self._host.is_paused)
        self._draw_icon()
        if was_visible:
            self._show(*place)
        for part in (window, menu, alert):
            part.hide()
            part.deleteLater()
        # After the answer that it is still waiting for, if any.
        self._worker.run(lambda: None, lambda _: switches.deleteLater(), self._show_error)

    def _holds_work(self) -> bool:
        return self.window.holds_work

    def _has_in_sight(self, project: Project) -> bool:
        return self.window.has_in_sight(project)

    def _set(self, setting: Setting[str], value: str) -> None:
        if view := self.window.view:
            view.session.perform(
                lambda workspace: workspace.configuring.set(Door.WINDOW, setting.key, value),
                done=self.settings.reload,
            )
        else:
            self.settings.set_without_project(setting, value)

    def _redraw_settings(self) -> None:
        if (view := self.window.view) and view.front == tabs.SETTINGS:
            view.session.refresh()

    def _say_language_waits(self) -> None:
        text = self.tr("The language will change once your typing is saved and your work is done.")
        self.window.toast.say(text, "muted")

    def _launch(self, launch: Launch) -> None:
        if not launch.in_tray:
            self._present()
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

    def _show(self, folder: Path | None = None, page: str | None = None) -> None:
        self._present()
        self.window.open_project(folder, page=page)

    def _present(self) -> None:
        self.window.present()
        self._errors.show_unseen()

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

    def _turn_to(self, project: Project) -> None:
        self.settings.follow(project.root)
        self.news.mark_seen(project)
        # Not all of a large project is watched, so the person's return to it is a signal too.
        self.projects.review_soon(project)
        if view := self.window.view:
            once = Qt.ConnectionType.UniqueConnection
            view.session.guard.finished.connect(self._review_after_guard, once)
            view.session.scan.running_changed.connect(self._language.consider, once)

    def _review_after_guard(self) -> None:
        if view := self.window.view:
            self.projects.review_soon(view.session.project)

    def _show_review(self, project: Project) -> None:
        """Health may have changed where no card has, and then no file event tells."""
        if (view := self.window.view) and view.session.project == project:
            view.session.refresh()

    def _announce_undo(self, project: Project, outcome: Outcome) -> None:
        view = self.window.view
        if view and view.session.project == project:
            # Its toast may still offer the Undo that has just been made.
            view.session.performed.emit(outcome, "")
        if not self.window.has_in_sight(project):
            self._messages.of_undo(project, outcome)

    def _show_error(self, error: Exception) -> None:
        self.window.show_error(error)
        self._show()
