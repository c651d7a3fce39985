"""The message that floats over the page after an action, with the way to take it back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from stillroom.ui.keys import key_name
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import HUGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.announcing import announce
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import Glyph, Label, without_backticks
from stillroom.ui.widgets.layouts import column, row

_MILLISECONDS = 8_000
_WIDEST = 680
# Clear of a page's row of buttons.
_LIFT = 72
_GLYPHS = {"good": "check-circle", "warning": "warning", "danger": "warning-circle"}


@dataclass(frozen=True)
class Offer:
    """The toast's button. `keys` are only shown: they are bound elsewhere."""

    label: str
    act: Callable[[], None]
    keys: str = ""


class Toast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "toast")
        self._over = parent
        self._offer: Offer | None = None
        self._glyph = Glyph("info")
        self._message = Label(wrap=True)
        self._warnings = Label(role="small", wrap=True)
        self._button = Button("", self._take_offer)
        self._button.setProperty("hinted", True)
        dismiss = IconButton(self.tr("Dismiss"), "x", self.hide)
        self._texts = column(self._message, self._warnings, gap=TINY)
        items = (self._glyph, self._texts, self._button, dismiss)
        self.setLayout(row(*items, margins=(MEDIUM, SMALL), grow=self._texts))
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._timer.timeout.connect(self._expire)
        parent.installEventFilter(self)
        self.hide()

    def say(
        self,
        message: str,
        tone: Tone = "good",
        offer: Offer | None = None,
        warnings: Sequence[str] = (),
        *,
        stays: bool = False,
    ) -> None:
        """Bad news stays until it is dismissed or replaced."""
        tone = "warning" if warnings else tone
        self._offer = offer
        self._glyph.change(_GLYPHS.get(tone, "info"), tone)
        self._message.setText(without_backticks(message))
        self._warnings.setText("\n".join(map(retold, warnings)))
        self._warnings.setVisible(bool(warnings))
        self._button.setVisible(offer is not None)
        if offer:
            self._button.set_label(offer.label)
            self._button.set_hint(key_name(offer.keys))
        self.show()
        self.raise_()
        self._place()
        if stays or tone in ("warning", "danger"):
            self._timer.stop()
        else:
            self._timer.start()
        announce(self, message)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        text_width = max(
            label.fontMetrics().size(0, label.text()).width()
            for label in (self._message, self._warnings)
        )
        button_width = self._button.sizeHint().width() + SMALL if self._offer else 0
        wanted = text_width + button_width + 4 * HUGE + SMALL
        width = min(wanted, _WIDEST, self._over.width() - 2 * HUGE)
        height = max(self.heightForWidth(width), 2 * HUGE)
        left, top = (self._over.width() - width) // 2, self._over.height() - height - _LIFT
        self.setGeometry(left, top, width, height)

    def _take_offer(self) -> None:
        offer, self._offer = self._offer, None
        self.hide()
        if offer:
            offer.act()

    def _expire(self) -> None:
        if self.underMouse() or self._button.hasFocus():
            self._timer.start()
        else:
            self.hide()
