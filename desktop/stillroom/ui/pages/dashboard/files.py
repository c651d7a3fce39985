"""Installing a widget from a folder, once its permissions have been shown, and exporting one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from stillroom.core.actors import Door
from stillroom.forge.sandboxing import finding_lines
from stillroom.forge.widget import ForgedPreview
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.widgets.toast import Toast
from stillroom.workspace.forge.widget_offers import import_as_shown


class WidgetFiles(QObject):
    def __init__(self, page: QWidget, session: Session, toast: Toast) -> None:
        super().__init__(page)
        self._page, self._session, self._toast = page, session, toast

    def ask_what_to_import(self) -> None:
        self._ask(self.tr("Import a widget’s folder"), self.offer)

    def ask_where_to_export(self, widget_id: str) -> None:
        self._ask(self.tr("Export into a folder"), partial(self._export, widget_id))

    def offer(self, folder: Path) -> None:
        self._session.read(
            lambda workspace: workspace.widgets.preview_of_folder(folder),
            partial(self._confirm, folder),
        )

    def _confirm(self, folder: Path, shown: ForgedPreview) -> None:
        title = self.tr("Update “{name}”?") if shown.is_update else self.tr("Install “{name}”?")
        lines = [self.tr("It may:") if shown.permissions else self.tr("It asks for no permission.")]
        for permission, words in shown.permissions.items():
            is_new = permission in shown.new_permissions
            lines.append(
                (self.tr("• {words} (new)") if is_new else "• {words}").format(words=retold(words))
            )
        lines += ["", self.tr("The scan found %n problem(s).", "", len(shown.findings))]
        dialog = Dialog(
            self._page.window(),
            title.format(name=shown.name),
            "\n".join(lines),
            details="\n".join(finding_lines(shown.findings)),
            confirm=self.tr("Install"),
        )
        dialog.accepted.connect(partial(self._install, folder, shown))
        dialog.open()

    def _install(self, folder: Path, shown: ForgedPreview) -> None:
        self._session.perform(
            lambda workspace: import_as_shown(workspace.widgets, Door.WINDOW, folder, shown)
        )

    def _export(self, widget_id: str, parent: Path) -> None:
        folder = parent / widget_id
        self._session.read(
            lambda workspace: workspace.widgets.export_folder(widget_id, folder),
            lambda paths: self._toast.say(self.tr("Exported to {folder}").format(folder=folder)),
        )

    def _ask(self, title: str, then: Callable[[Path], None]) -> None:
        dialog = QFileDialog(self._page, title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda folder: then(Path(folder)))
        dialog.open()
