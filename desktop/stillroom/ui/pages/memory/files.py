"""Exporting memory to a folder, and importing a file."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from stillroom.core.actors import Door
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.session import Session
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.memory.transfer import Exported, Imported


class MemoryFiles(QObject):
    def __init__(self, page: QWidget, session: Session, toast: Toast) -> None:
        super().__init__(page)
        self._page, self._session, self._toast = page, session, toast
        self._wording = MemoryWording(self)

    def ask_where_to_export(self) -> None:
        dialog = self._dialog(self.tr("Export memory to a folder"), QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(self._export)
        dialog.open()

    def ask_what_to_import(self) -> None:
        dialog = self._dialog(self.tr("Import memories"), QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters([self.tr("JSON Lines (*.jsonl)"), self.tr("All files (*)")])
        dialog.fileSelected.connect(self._import)
        dialog.open()

    def _dialog(self, title: str, mode: QFileDialog.FileMode) -> QFileDialog:
        dialog = QFileDialog(self._page, title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(mode)
        return dialog

    def _export(self, folder: str) -> None:
        def report(exported: Exported) -> None:
            count = self._wording.count(exported.count)
            message = self.tr("Exported {count} to {folder}")
            self._toast.say(message.format(count=count, folder=folder))

        self._toast.say(self.tr("Exporting…"), "muted")
        self._session.read(
            lambda workspace: workspace.memories.transfer.export(Path(folder)), report
        )

    def _import(self, file: str) -> None:
        def report(imported: Imported) -> None:
            known, replaced = imported.known, imported.replaced
            message = dotted(
                self.tr("Imported {count}").format(count=self._wording.count(imported.added)),
                self.tr("%Ln known already", "", known) if known else "",
                self.tr("%Ln replaced", "", replaced) if replaced else "",
            )
            self._session.refresh()
            self._session.performed.emit(imported.outcome, message)

        self._toast.say(self.tr("Importing…"), "muted")
        self._session.read(
            lambda workspace: workspace.memories.transfer.import_file(Door.WINDOW, Path(file)),
            report,
        )
