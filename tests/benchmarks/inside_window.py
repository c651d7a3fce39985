"""Runs the real `stillroom app` in this process, and lets a benchmark look at it from inside."""

import sys
import threading
import time

_POLL_SECONDS = 0.01


def run_app(folder, on_start):
    """Calls `on_start` on the UI thread once its loop runs. Imports nothing ahead of the app."""
    from stillroom.__main__ import main

    def call_in():
        while not (application := _application()):
            time.sleep(_POLL_SECONDS)
        from PySide6.QtCore import QTimer

        QTimer.singleShot(0, application, on_start)

    threading.Thread(target=call_in, daemon=True).start()
    sys.argv = ["stillroom", "app", str(folder)]
    main()


def main_window():
    """None until it is on screen."""
    for widget in _application().topLevelWidgets():
        if type(widget).__name__ == "MainWindow" and widget.isVisible():
            return widget if widget.windowHandle().isExposed() else None
    return None


def press(window, key, text=""):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent

    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text)
        _application().sendEvent(_application().focusWidget() or window.focusWidget(), event)


def _application():
    # PySide makes a class at its first use, and hangs if two threads do so at once.
    app = sys.modules.get("stillroom.ui.app")
    return app.QApplication.instance() if hasattr(app, "run") else None
