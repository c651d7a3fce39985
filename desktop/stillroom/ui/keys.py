"""Binding and naming keys, and the window's own, which sidebar, palette and guide show."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

DEEP_SCAN_KEYS = "Ctrl+Shift+R"
OPEN_KEYS = "Ctrl+O"
PALETTE_KEYS = "Ctrl+K"
QUIT_KEYS = "Ctrl+Q"


def shortcut(owner: QWidget, keys: str, act: Callable[[], object], *, repeat: bool = False) -> None:
    """Works wherever the focus is while `owner` is visible, unless an editor wants the keys."""
    binding = QShortcut(QKeySequence(keys), owner)
    binding.setAutoRepeat(repeat)
    binding.activated.connect(act)


def key_name(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
