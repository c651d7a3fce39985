"""Has the stores backed up after an operation. Looks and hooks make none, and so never wait."""

from stillroom.core.actors import Door
from stillroom.core.clock import Clock
from stillroom.core.signals import Changed, SignalBus
from stillroom.core.state import global_state_file
from stillroom.core.storage.backups import is_behind
from stillroom.core.storage.database import Database
from stillroom.core.storage.rolling_backups import RollingBackups

_LATEST = "SELECT id FROM operations WHERE door != ? ORDER BY id DESC LIMIT 1"


class BackingUp:
    def __init__(self, state: Database, signals: SignalBus, clock: Clock) -> None:
        self._state = state
        self._global_file = global_state_file()
        self._of_state = RollingBackups(state.path, clock)
        self._of_global = RollingBackups(self._global_file, clock)
        self._latest = state.value(_LATEST, Door.OUTSIDE)
        signals.subscribe(Changed, self._after_change)

    def close(self) -> None:
        self._of_state.close()
        self._of_global.close()

    def _after_change(self, changed: Changed) -> None:
        latest = self._state.value(_LATEST, Door.OUTSIDE)
        if latest != self._latest:
            self._latest = latest
            self._of_state.note_write()
            if is_behind(self._global_file):
                self._of_global.note_write()
