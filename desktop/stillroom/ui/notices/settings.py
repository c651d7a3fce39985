"""Names what is wrong in the settings files, for as long as it is."""

from PySide6.QtCore import QTimer

from stillroom.ui.live_settings import LiveSettings
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.widgets.labels import without_backticks
from stillroom.ui.widgets.notices import Notice

_MOST_SHOWN = 3


class SettingsNotice(Notice):
    def __init__(self, settings: LiveSettings) -> None:
        super().__init__("gear-six", "warning")
        self._settings = settings
        settings.changed.connect(self._draw)
        # Shown before it has a parent, it would be a window of its own.
        QTimer.singleShot(0, self, self._draw)

    def _draw(self) -> None:
        faults = self._settings.faults
        lines = [
            f"{fault.file}:{fault.line}: {retold(fault.problem)} {retold(fault.meanwhile)}"
            for fault in faults[:_MOST_SHOWN]
        ]
        if more := len(faults[_MOST_SHOWN:]):
            lines.append(self.tr("… and %n more, which `stillroom settings` lists.", "", more))
        self.say(without_backticks("\n".join(lines)))
