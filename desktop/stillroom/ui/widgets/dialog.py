"""The one dialog: a message, its details, and perhaps a choice."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from stillroom.ui.keyboard import move_focus
from stillroom.ui.theme.metrics import HUGE, LARGE
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import Label
from stillroom.ui.widgets.layouts import STRETCH, column, row


class Dialog(QDialog):
    """Show it with `open`: `exec` would stall the event loop's other tasks.

    A button labelled `confirm` accepts the dialog. The other one rejects it.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        message: str,
        *,
        details: str = "",
        confirm: str = "",
        extras: Sequence[QWidget] = (),
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(680 if details else 440)
        layout = column(
            Label(title, "heading"), Label(message, wrap=True), gap=LARGE, margins=(HUGE, HUGE)
        )
        if details:
            view = self.details = QPlainTextEdit(
                readOnly=True, plainText=details, tabChangesFocus=True
            )
            view.setProperty("role", "code")
            view.setAccessibleName(self.tr("Details"))
            view.setMinimumHeight(280)
            layout.addWidget(view, 1)
        label = self.tr("Go back") if confirm else self.tr("Close")
        dismiss = Button(label, self.reject, role="primary")
        dismiss.setDefault(True)
        choices = [Button(confirm, self.accept)] if confirm else []
        layout.addLayout(row(*extras, STRETCH, *choices, dismiss))
        self.setLayout(layout)
        dismiss.setFocus()

    def focusNextPrevChild(self, forward: bool, /) -> bool:
        return move_focus(self, forward=forward)
