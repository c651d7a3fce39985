"""Opens the real window on a folder, and works it with real clicks and key presses."""

from concurrent.futures import wait
from contextlib import closing, contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QListView,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from stillroom.bridge.host import Host, Launch
from stillroom.ui.interpreter import tune_interpreter
from stillroom.ui.resident import Resident
from stillroom.ui.tabs import INBOX
from stillroom.ui.widgets.dialog import Dialog
from stillroom.ui.window_state import WindowState
from stillroom.workspace.lookout import WatchedWorkspaces

TIMEOUT_MS = 60_000

tune_interpreter()


@contextmanager
def open_window(qtbot, folder=None, *, scan=False, in_tray=False, is_safe=False, guided=False):
    """Gives a Driver once the app is at rest. Leaving the block is quitting the app."""
    application = QApplication.instance()
    if not guided:
        WindowState().note_guided()
    with closing(WatchedWorkspaces()) as workspaces:
        resident = Resident(application, Host(workspaces), workspaces, is_safe=is_safe)
        try:
            resident.start(Launch(folder, scan, in_tray))
            if not in_tray:
                qtbot.waitUntil(resident.window.windowHandle().isExposed, timeout=TIMEOUT_MS)
            driver = Driver(qtbot, resident)
            driver.settle()
            yield driver
        finally:
            assert not wait(resident.shut_down(), TIMEOUT_MS / 1000).not_done
            for part in (resident.window, resident.alert, resident.menu, resident):
                part.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Driver:
    """Finds things as a person does: among what is visible, by name. Each action settles."""

    def __init__(self, qtbot, resident):
        self._qtbot = qtbot
        self.resident = resident

    @property
    def window(self):
        """A change of language replaces it."""
        return self.resident.window

    def settle(self):
        """Waits until all work is done and drawn, and the Inbox takes decisions."""

        def is_at_rest():
            view = self.window.view
            return not self.resident.is_busy and (
                view is None or view.page_named(INBOX).takes_decisions
            )

        self.wait_until(is_at_rest)

    def wait_until(self, condition):
        """For a change that another process makes."""
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=TIMEOUT_MS)
        # What has just joined a layout is shown only at the next turn of the loop.
        QApplication.processEvents()

    def click(self, name, *, settle=True):
        """Clicks a button: a page in the sidebar, `Accept`, the toast's `Undo`, and so on."""
        button = self.find(QAbstractButton, name)
        assert button.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        if settle:
            self.settle()

    def press(self, *keys, settle=True):
        """Presses keys such as `A` or `Ctrl+Z`, with no pause between them."""
        for key in keys:
            self._activate()
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focus(), combination.key(), combination.keyboardModifiers())
        if settle:
            self.settle()

    def type(self, text, *, into=None):
        """Types at the cursor or, with `into`, over the text of the field of that name."""
        if into:
            field = self.field(into)
            field.setFocus()
            field.selectAll()
        self._activate()
        for number, line in enumerate(text.split("\n")):
            if number:
                QTest.keyClick(self._focus(), Qt.Key.Key_Return)
            QTest.keyClicks(self._focus(), line)
        self.settle()

    def select(self, words, modifier=Qt.KeyboardModifier.NoModifier):
        """Clicks the first row whose title holds these words."""
        view = self.list
        number = next(n for n, title in enumerate(self.rows()) if words in title)
        index = view.model().index(number, 0)
        view.scrollTo(index)
        centre = view.visualRect(index).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, centre)
        self.settle()

    def choose(self, button, entry):
        """Picks an entry from a button's menu."""
        self.click(button, settle=False)
        menu = self.find(QAbstractButton, button).choices
        [action] = [action for action in menu.actions() if action.text() == entry]
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.settle()

    def tray_entries(self):
        return [action.text() for action in self.resident.menu.actions() if action.text()]

    def choose_in_tray(self, words):
        [action] = [action for action in self.resident.menu.actions() if words in action.text()]
        assert action.isEnabled(), f"{words} is disabled"
        action.trigger()
        self.settle()

    @property
    def list(self):
        [view] = self.visible(QListView)
        return view

    def rows(self):
        """The titles in the page's list."""
        models = [view.model() for view in self.visible(QListView)]
        return [model.index(n, 0).data() for model in models for n in range(model.rowCount())]

    def selected(self):
        return [index.data() for index in sorted(self.list.selectionModel().selectedIndexes())]

    def text(self):
        """All the text on show in the window, or in the dialog over it."""
        return _text_in(self._front())

    def toast(self):
        return _text_in(self.window.toast)

    def field(self, name):
        return self.find((QLineEdit, QPlainTextEdit), name)

    def find(self, kinds, name):
        found = [widget for widget in self.visible(kinds) if widget.accessibleName() == name]
        assert len(found) == 1, f"{len(found)} things are called {name}, in:\n{self.text()}"
        return found[0]

    def visible(self, kinds):
        widgets = self._front().findChildren(QWidget)
        return [widget for widget in widgets if isinstance(widget, kinds) and widget.isVisible()]

    def _front(self):
        dialogs = [dialog for dialog in self.window.findChildren(Dialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self.window

    def _focus(self):
        return self._front().focusWidget() or self._front()

    def _activate(self):
        """Shortcuts need the active window, which a parallel test may take at any moment."""

        def is_active():
            if QApplication.activeWindow() is self._front():
                return True
            self._front().activateWindow()
            return False

        while not is_active():
            self.wait_until(is_active)


def _text_in(parent):
    texts = []
    for widget in parent.findChildren(QWidget):
        if not widget.isVisible():
            continue
        if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
            texts.append(QTextDocumentFragment.fromHtml(widget.text()).toPlainText())
        elif isinstance(widget, QLabel | QAbstractButton):
            texts.append(widget.text().strip())
        elif isinstance(widget, QTextEdit | QPlainTextEdit):
            texts.append(widget.toPlainText())
    return "\n".join(filter(None, texts)).replace("\u200b", "")
