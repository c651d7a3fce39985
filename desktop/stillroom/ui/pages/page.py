"""What the shell asks of a page, and the frame that all pages share."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QStackedWidget, QWidget

from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.tabs import Tabs
from stillroom.ui.theme.metrics import LARGE, MEDIUM
from stillroom.ui.widgets.labels import ElidedLabel, Label
from stillroom.ui.widgets.layouts import STRETCH, Item, column, frame, row

_BAR_HEIGHT = 56


class Page(QStackedWidget):
    """A stack, so that an editor can cover the page and stay there until it is done."""

    # The page asks to be shown.
    wanted = Signal()

    # That of the Tab which gives the page its title and its glyph.
    tab_name = ""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._main_part: QWidget = self
        self._caught_up_with: Snapshot | None = None
        self.subtitle = ElidedLabel(role="muted")

    @property
    def title(self) -> str:
        return Tabs().named(self.tab_name).title

    @property
    def glyph(self) -> str:
        return Tabs().named(self.tab_name).glyph

    @property
    def has_unsaved_typing(self) -> bool:
        return False

    def catch_up(self, snapshot: Snapshot) -> None:
        if snapshot is not self._caught_up_with:
            self._caught_up_with = snapshot
            self.draw(snapshot)

    def draw(self, snapshot: Snapshot) -> None:
        """The project has changed, and the page is in front or is about to be."""

    def reveal(self, key: str) -> None:
        """Selects one of the things that the page lists."""

    def write_new(self) -> None:
        """Opens an editor on one more of the things that the page lists."""

    def let_go_of_the_past(self) -> None:
        """Something was erased for good."""

    def enter(self) -> None:
        """The person has come to this page."""
        self._main_part.setFocus()

    def set_content(self, *parts: QWidget) -> None:
        """The last part takes the room that is left, and the focus."""
        # It is made in its place, since each new parent has all that is in it styled again.
        content = QFrame(self)
        content.setLayout(column(*parts, gap=0, grow=parts[-1]))
        self._main_part = parts[-1]
        self.addWidget(content)

    def header(self, *controls: QWidget) -> QFrame:
        return header(Label(self.title, "heading"), self.subtitle, *controls)


def header(title: QWidget, subtitle: QWidget, *controls: QWidget) -> QFrame:
    layout = row(title, subtitle, row(*controls), gap=MEDIUM, margins=(LARGE, 0), grow=subtitle)
    bar = frame(layout, "header")
    bar.setFixedHeight(_BAR_HEIGHT)
    return bar


def footer(*items: Item, end: Item = None) -> QFrame:
    bar = frame(row(*items, STRETCH, *([] if end is None else [end]), margins=(LARGE, 0)), "footer")
    bar.setFixedHeight(_BAR_HEIGHT)
    return bar


class Body(QStackedWidget):
    """A page's content or its empty state. Neither shows until the page knows which."""

    def __init__(self, content: QWidget, empty_state: QWidget, focus: QWidget) -> None:
        super().__init__()
        self._content, self._empty_state, self._focus = content, empty_state, focus
        for widget in (QWidget(), content, empty_state):
            self.addWidget(widget)

    def set_empty(self, is_empty: bool) -> None:
        front = self._empty_state if is_empty else self._content
        if front is self.currentWidget():
            return
        is_typing = isinstance(self.window().focusWidget(), QLineEdit)
        self.setCurrentWidget(front)
        self.setFocusProxy(self._empty_state if is_empty else self._focus)
        # Qt would hand the focus to some button, where a stray Space would press it.
        if self.isVisible() and not is_typing:
            self.setFocus()
