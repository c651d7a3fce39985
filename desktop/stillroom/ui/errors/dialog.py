"""Shows unexpected errors, with the ways to pass them on."""

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from stillroom import __version__
from stillroom.ui.errors.log import log_file
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.dialog import Dialog


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        copy, show_log = Button("", glyph="copy"), Button("", _show_log, glyph="folder-open")
        # `tr` needs an object that has been made.
        title = QCoreApplication.translate("ErrorDialog", "Something went wrong")
        message = QCoreApplication.translate(
            "ErrorDialog", "You can carry on. The error is logged in {file}"
        ).format(file=log_file())
        version = f"Stillroom {__version__}"
        super().__init__(parent, title, message, details=version, extras=(copy, show_log))
        self._copy = copy
        copy.set_label(self.tr("Copy"))
        copy.clicked.connect(self._copy_details)
        show_log.set_label(self.tr("Show the log"))

    def add(self, trace: str) -> None:
        self.details.appendPlainText(f"\n{trace.rstrip()}")

    def _copy_details(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self._copy.set_glyph("check")


def _show_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(log_file().parent))
