"""Where one widget runs, for as long as it is in sight."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from stillroom.ui.hosting.variables import theme_variables
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.workspace.workspace import Workspace
from stillroom_sandbox.bundle import Bundle
from stillroom_sandbox.calls import Gate
from stillroom_sandbox.errors import engine_failure

if TYPE_CHECKING:
    from stillroom_sandbox.view import WidgetView


class Stage(QWidget):
    """A widget that was stopped stays so until it is reloaded. `exits` stand beside Reload."""

    def __init__(
        self,
        session: Session,
        bundle: Bundle,
        open_gate: Callable[[Workspace], Gate],
        *exits: Button,
    ) -> None:
        super().__init__()
        self._session, self._bundle, self._open_gate = session, bundle, open_gate
        self._view: WidgetView | None = None
        self._is_stopped = False
        self.has_painted = False

        self._reason = Label(role="muted", wrap=True)
        self._reason.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        reload = Button(self.tr("Reload"), self.reload)
        buttons = row(STRETCH, reload, *exits, STRETCH)
        self._notice = frame(column(STRETCH, self._reason, buttons, STRETCH, margins=(SMALL, 0)))
        self._layout = column(self._notice, gap=0)
        self.setLayout(self._layout)
        self._notice.hide()
        if session.is_safe:
            reload.hide()
            self._stop(self.tr("Widgets do not run in safe mode."))

    def reload(self) -> None:
        if not self._session.is_safe:
            self._shut_down()
            self._is_stopped = False
            self._notice.hide()
            self._prepare()

    def event(self, event: QEvent) -> bool:
        # Otherwise a widget could say "press A", and so have a card accepted.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._prepare()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is only minimised keeps what was typed into its widgets.
        if not event.spontaneous():
            self._shut_down()
        super().hideEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._view:
            self._view.set_theme(theme_variables())
        super().changeEvent(event)

    @property
    def _should_start(self) -> bool:
        # The gate comes from another thread, by when the stage may be gone.
        return shiboken6.isValid(self) and self.isVisible() and not (self._view or self._is_stopped)

    def _prepare(self) -> None:
        if self._should_start:
            self._session.read(self._open_gate, self._start, self._fail_to_start)

    def _start(self, gate: Gate) -> None:
        if not self._should_start:
            return
        try:
            # Here, so that a window with no widget in sight never loads WebEngine.
            from stillroom_sandbox.view import WidgetView
        except ImportError as error:
            self._fail_to_start(engine_failure(error))
            return
        self._view = WidgetView(self._bundle, gate, theme_variables(), self)
        self._view.stopped.connect(self._report_stop)
        self._view.painted.connect(self._note_paint)
        self._layout.addWidget(self._view)

    def _note_paint(self) -> None:
        self.has_painted = True

    def _fail_to_start(self, error: Exception) -> None:
        if self._should_start:
            self._stop(self.tr("This widget could not start. {reason}").format(reason=error))

    def _report_stop(self, reason: str) -> None:
        self._stop(self.tr("This widget was stopped. {reason}").format(reason=reason))

    def _stop(self, message: str) -> None:
        self._shut_down()
        self._is_stopped = True
        self._reason.setText(message)
        self._notice.show()

    def _shut_down(self) -> None:
        view, self._view, self.has_painted = self._view, None, False
        if view:
            view.shut_down()
            view.hide()
            view.deleteLater()
