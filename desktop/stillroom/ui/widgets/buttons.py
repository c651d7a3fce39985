"""Buttons, which show their key."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QSizePolicy

from stillroom.core.text import one_line
from stillroom.ui.keys import key_name, shortcut
from stillroom.ui.theme.colours import Tone, colours
from stillroom.ui.theme.icons import icon
from stillroom.ui.theme.metrics import ICON_SIZE, MEDIUM, SMALL, small_font
from stillroom.ui.widgets.labels import restyle, tooltip, without_backticks, without_mnemonics
from stillroom.ui.widgets.layouts import row


class Button(QPushButton):
    """`role` picks the look in the style sheet. `keys` press it, and are shown on it."""

    def __init__(
        self,
        text: str,
        act: Callable[[], object] | None = None,
        *,
        role: str = "plain",
        glyph: str = "",
        keys: str = "",
    ) -> None:
        super().__init__()
        self.keys = ""
        self.glyph = glyph
        self._label = self._hint = ""
        self._is_terse = False
        self._icon: QIcon | None = None
        self.setProperty("role", role)
        self.setProperty("hinted", bool(keys))
        self.setIconSize(QSize(ICON_SIZE, ICON_SIZE))
        # A click leaves the focus in the list, so that the keys go on working there.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.set_glyph(glyph)
        self.set_label(text)
        if act:
            self.clicked.connect(lambda: act())
        if keys:
            self.bind(keys).set_hint(key_name(keys))
            # Short of room, the button gives up its hint.
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def bind(self, keys: str) -> Self:
        """For keys that there is no room to show. The palette lists them."""
        self.keys = keys
        shortcut(self, keys, self.click)
        return self

    def set_label(self, text: str) -> None:
        self._label = text
        self.setAccessibleName(text)
        self._write_label()

    def set_role(self, role: str) -> None:
        restyle(self, role)
        self.set_glyph(self.glyph)

    def set_terse(self, is_terse: bool) -> None:
        """A terse button shows only its icon."""
        self._is_terse = is_terse
        self._write_label()

    def set_hint(self, hint: str) -> None:
        """Quiet text at the right-hand end: a key, or a count."""
        self._hint = hint
        self.setAccessibleDescription(hint)
        self.updateGeometry()
        self.update()

    def set_glyph(self, glyph: str) -> None:
        self.glyph = glyph
        # Icons are cached, and setting the same one again would lay the page out again.
        if glyph and (wanted := icon(glyph, self._tone())) is not self._icon:
            self._icon = wanted
            self.setIcon(wanted)

    def sizeHint(self) -> QSize:
        room = self.fontMetrics().horizontalAdvance(self._hint) + SMALL if self._has_hint else 0
        return super().sizeHint() + QSize(room, 0)

    def minimumSizeHint(self) -> QSize:
        return super().sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt presses a button on Enter only in a dialog."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange) and self.glyph:
            self.set_glyph(self.glyph)
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._has_hint and not self._is_squeezed:
            with QPainter(self) as painter:
                painter.setFont(small_font())
                painter.setPen(colours().of(self._tone()))
                alignment = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                painter.drawText(self.rect().adjusted(0, 0, -MEDIUM, 0), alignment, self._hint)

    @property
    def _has_hint(self) -> bool:
        return bool(self._hint) and not self._is_terse

    @property
    def _is_squeezed(self) -> bool:
        can_shrink = self.sizePolicy().horizontalPolicy() is QSizePolicy.Policy.Preferred
        return can_shrink and self.width() < self.sizeHint().width()

    def _write_label(self) -> None:
        text = "" if self._is_terse else self._label
        # Qt has no setting for the gap between an icon and its text.
        gap = " " if self.glyph and text else ""
        self.setText(gap + without_mnemonics(text))

    def _tone(self) -> Tone:
        return "on_accent" if self.property("role") == "primary" and self.isEnabled() else "muted"


class IconButton(Button):
    def __init__(self, name: str, glyph: str, act: Callable[[], object]) -> None:
        super().__init__("", act, role="quiet", glyph=glyph)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))


class LinkButton(Button):
    """A line in a narrow list that leads somewhere. Its text gives way to its note."""

    def __init__(self, text: str, act: Callable[[], object], note: str = "") -> None:
        super().__init__("", act, role="link")
        self.setAccessibleName(without_backticks(text))
        self.setToolTip(tooltip(self.accessibleName()))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_hint(note)

    def resizeEvent(self, event: QResizeEvent) -> None:
        metrics = self.fontMetrics()
        room = self.width() - metrics.horizontalAdvance(self._hint) - 2 * MEDIUM
        shown = metrics.elidedText(
            one_line(self.accessibleName()), Qt.TextElideMode.ElideRight, room
        )
        self.setText(without_mnemonics(shown))
        super().resizeEvent(event)


class Tick(Button):
    """A check box. Qt's own cannot wrap its words, so they stand `beside` it."""

    def __init__(self, name: str, keys: str = "") -> None:
        super().__init__("", role="tick", glyph="square")
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setFixedSize(ICON_SIZE + 2, ICON_SIZE)
        self.toggled.connect(lambda on: self.set_glyph("check-square-fill" if on else "square"))
        if keys:
            self.bind(keys).setToolTip(tooltip(key_name(keys)))

    def beside(self, words: QLayout) -> QLayout:
        layout = row(self, words, grow=words)
        layout.setAlignment(self, Qt.AlignmentFlag.AlignTop)
        return layout

    def _tone(self) -> Tone:
        return "accent" if self.isChecked() else "muted"


class MenuButton(Button):
    """Not `setMenu`, with which a styled button ignores its padding."""

    def __init__(self, text: str, *, role: str, glyph: str = "") -> None:
        super().__init__(text, role=role, glyph=glyph)
        self.choices = QMenu(self, toolTipsVisible=True)
        self.clicked.connect(self._drop_down)

    def _drop_down(self) -> None:
        self.choices.setMinimumWidth(self.width())
        self.choices.popup(self.mapToGlobal(self.rect().bottomLeft()))
