"""The health of every Recipe, and the past of the one on show, as last read."""

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from stillroom.core.errors import NotFoundError
from stillroom.core.progress import no_progress
from stillroom.evolution.health import Standing
from stillroom.ui.long_work import apart_if_large, read_health
from stillroom.ui.session import Session
from stillroom.workspace.health.health import Detail
from stillroom.workspace.workspace import Workspace


class HealthReadings(QObject):
    standings_changed = Signal()
    detail_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.standings: Mapping[str, Standing] = {}
        self.detail: Detail | None = None
        self._session = session
        self._recipe_id = ""
        self._renewals = 0

    def renew(self) -> None:
        self._renewals += 1
        number = self._renewals

        def read(workspace: Workspace) -> Mapping[str, Standing] | None:
            if number != self._renewals:
                return None
            standings = apart_if_large(read_health, workspace, no_progress)
            return None if standings == self.standings else standings

        def take(standings: Mapping[str, Standing] | None) -> None:
            if standings is not None:
                self.standings = standings
                self.standings_changed.emit()

        self._session.examine(read, take)
        self._read_detail()

    def follow(self, recipe_id: str) -> None:
        """The id is empty while no Recipe is on show."""
        if recipe_id != self._recipe_id:
            self._recipe_id, self.detail = recipe_id, None
            self._read_detail()

    def _read_detail(self) -> None:
        recipe_id, number = self._recipe_id, self._renewals

        def is_wanted() -> bool:
            return (recipe_id, number) == (self._recipe_id, self._renewals)

        def read(workspace: Workspace) -> Detail | None:
            try:
                return workspace.health.detail(recipe_id) if is_wanted() else None
            except NotFoundError:
                # It has just gone, and the next snapshot will say so.
                return None

        def take(detail: Detail | None) -> None:
            if is_wanted():
                self.detail = detail
                self.detail_changed.emit()

        if recipe_id:
            self._session.examine(read, take)
