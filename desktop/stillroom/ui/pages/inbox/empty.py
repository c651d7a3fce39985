"""What the Inbox says while it lists no card, and the next step that it offers."""

from collections.abc import Callable

from stillroom.ui.long_work import ScanReport
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.notices import EmptyState


class EmptyInbox(EmptyState):
    def __init__(self, glyph: str, session: Session, open_ides: Callable[[], None]) -> None:
        scan = Button("", session.scan.start, role="primary")
        connect = Button("", open_ides, role="primary")
        super().__init__(glyph, scan, connect)
        scan.set_label(self.tr("Scan the project"))
        connect.set_label(self.tr("Connect an IDE"))
        self._scan, self._connect = scan, connect
        self._session = session
        self._last_scan: ScanReport | None = None
        session.refreshed.connect(self._draw)
        session.scan.running_changed.connect(self._draw)
        session.scan.finished.connect(self._note_scan)

    def _note_scan(self, report: ScanReport) -> None:
        self._last_scan = report
        self._draw()

    def _draw(self) -> None:
        snapshot, is_scanning = self._session.snapshot, self._session.scan.is_running
        needs_an_ide = snapshot is not None and _needs_an_ide(snapshot)
        self._scan.setVisible(not is_scanning and not needs_an_ide)
        self._connect.setVisible(not is_scanning and needs_an_ide)
        if is_scanning:
            title = self.tr("Reading the code")
            text = self.tr("The conventions that it keeps will arrive here as cards.")
        elif needs_an_ide:
            title = self.tr("No cards are waiting")
            text = self.tr("Your Recipes reach a coding agent once you connect its IDE.")
        elif self._last_scan and not self._last_scan.conventions:
            title = self.tr("No conventions found")
            text = self.tr(
                "A convention needs several places in the code that agree. "
                "You can write a Recipe yourself under Knowledge."
            )
        else:
            title = self.tr("No cards are waiting")
            text = self.tr(
                "A scan finds the conventions that your code keeps. "
                "A connected agent can propose cards too."
            )
        self.say(title, text)


def _needs_an_ide(snapshot: Snapshot) -> bool:
    is_connected = any(client.connected for client in snapshot.clients)
    return bool(snapshot.shelf.active_recipes) and not is_connected
