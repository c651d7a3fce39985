"""What the window remembers of itself: where it stood, and whether it has shown the guide."""

from PySide6.QtCore import QByteArray, QSettings, QSize
from PySide6.QtWidgets import QWidget

from stillroom.core.layout import stillroom_home

_GEOMETRY, _GUIDED = "geometry", "guided"
_FIRST_SIZE = QSize(1240, 800)


class WindowState:
    def __init__(self) -> None:
        self._path = stillroom_home() / "window.ini"

    @property
    def was_guided(self) -> bool:
        return self._open().contains(_GUIDED)

    def note_guided(self) -> None:
        self._keep(_GUIDED, True)

    def note_place(self, window: QWidget) -> None:
        self._keep(_GEOMETRY, window.saveGeometry())

    def put_back(self, window: QWidget) -> None:
        """Qt moves it onto a screen that is still there, or refuses if that is of another size."""
        geometry = self._open().value(_GEOMETRY)
        if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
            room = window.screen().availableGeometry()
            window.resize(_FIRST_SIZE.boundedTo(room.size()))
            window.move(room.center() - window.rect().center())

    def _keep(self, name: str, value: object) -> None:
        file = self._open()
        file.setValue(name, value)
        file.sync()

    def _open(self) -> QSettings:
        """For one use. If it were kept, the garbage collector could free it on another thread."""
        return QSettings(str(self._path), QSettings.Format.IniFormat)
