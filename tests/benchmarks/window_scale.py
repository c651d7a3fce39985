"""The window on a very large project: xvfb-run -a python tests/benchmarks/window_scale.py DIR

DIR keeps the project from run to run, since it takes minutes to build. A timer beats on the UI
thread of the real app, and the longest gap between two beats is noted for each thing that a person
does, up to the end of the work that it starts. So garbage collection counts, and so does a thread
that holds the GIL. On a busy machine, read the CPU time that the UI thread spent in one gap.
"""

import compileall
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from inside_window import main_window, press, run_app

BEAT_MILLISECONDS = 4
MOST_GAP_MILLISECONDS = 100
MOST_MEGABYTES = 500
# Longer than the app takes to gather file events.
QUIET_SECONDS = 0.3
KEY_SECONDS = 0.03
# The commonest word of the project, and a rare one.
QUERY = "kaka lovormi"


class Heartbeat:
    """Runs a script, which yields a name to begin a step, or a condition to wait for it."""

    def __init__(self, script):
        from PySide6.QtCore import Qt, QTimer

        self._script, self._is_met = script, lambda: True
        self._steps = []
        self._last = time.perf_counter(), time.thread_time()
        self._timer = QTimer(interval=BEAT_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._beat())
        self._timer.start()

    def _beat(self):
        before, self._last = self._last, (time.perf_counter(), time.thread_time())
        if self._steps:
            step = self._steps[-1]
            step["gap"] = max(step["gap"], 1000 * (self._last[0] - before[0]))
            step["cpu"] = max(step["cpu"], 1000 * (self._last[1] - before[1]))
            step["seconds"] += self._last[0] - before[0]
        try:
            if self._is_met():
                self._advance()
        except Exception:
            sys.__excepthook__(*sys.exc_info())
            os._exit(2)

    def _advance(self):
        match next(self._script, None):
            case None:
                print(json.dumps({"steps": self._steps, "megabytes": own_peak()}), flush=True)
                os._exit(0)
            case str(name):
                self._steps.append({"name": name, "gap": 0, "cpu": 0, "seconds": 0})
            case condition:
                self._is_met = condition


def own_peak():
    """In MB. `getrusage` would count the peak of the parent too."""
    kibibytes = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]
    return int(kibibytes) * 1024 / 1e6


def after(seconds):
    end = time.monotonic() + seconds
    return lambda: time.monotonic() > end


def rest(window):
    while True:
        yield lambda: not window.is_busy
        yield after(QUIET_SECONDS)
        if not window.is_busy:
            return


def browse(window, title, rows):
    from PySide6.QtCore import Qt

    yield f"{title}: scroll and select"
    rows.setFocus()
    for key in [Qt.Key.Key_Down] * 5 + [Qt.Key.Key_PageDown] * 5 + [Qt.Key.Key_End]:
        press(window, key)
        yield after(KEY_SECONDS)
    bar = rows.verticalScrollBar()
    for tenth in range(10):
        bar.setValue(bar.maximum() * tenth // 10)
        yield after(KEY_SECONDS)
    press(window, Qt.Key.Key_Home)
    yield from rest(window)


def type_query(window):
    from PySide6.QtCore import Qt

    for letter in QUERY:
        yield after(3 * KEY_SECONDS)
        press(window, Qt.Key(ord(letter.upper())), letter)
    yield from rest(window)


def search(window, title, bar):
    yield f"{title}: search"
    bar.query.setFocus()
    yield from type_query(window)
    bar.query.clear()
    yield from rest(window)


def visit(window, tab):
    from PySide6.QtWidgets import QAbstractButton

    from stillroom.ui.widgets.filter_bar import FilterBar
    from stillroom.ui.widgets.rows import RowList
    from stillroom.ui.widgets.segments import Segments

    def on_show(kind):
        return [each for each in window.view.page.findChildren(kind) if each.isVisible()]

    yield f"{tab.title}: visit"
    window.view.turn_to(tab.name)
    yield from rest(window)
    for rows in on_show(RowList):
        yield from browse(window, tab.title, rows)
    for bar in on_show(FilterBar):
        yield from search(window, tab.title, bar)
    for segments in on_show(Segments)[:1]:
        yield f"{tab.title}: filter"
        first, *others = [
            each for each in segments.findChildren(QAbstractButton) if each.isVisible()
        ]
        for button in (*others, first):
            button.click()
            yield from rest(window)


def operate(window, name, start):
    session, answers = window.view.session, []
    session.performed.connect(lambda outcome: answers.append(outcome))
    yield f"{name}: until its toast"
    start()
    yield lambda: answers
    assert answers[0].operation
    yield f"{name}: the redrawing"
    yield from rest(window)


def change_from_outside(window, tab, command):
    yield f"{tab.title}: `{command[0]}` in another process"
    session = window.view.session
    window.view.turn_to(tab.name)
    before = len(session.snapshot.timeline.operations)
    program = Path(sys.executable).with_name("stillroom")
    child = subprocess.Popen([program, "-C", session.project.root, *command], stdout=sys.stderr)
    yield lambda: child.poll() is not None
    assert child.returncode == 0
    yield lambda: len(session.snapshot.timeline.operations) > before
    yield from rest(window)


def use_the_app():
    from PySide6.QtCore import Qt

    from stillroom.core.actors import Door
    from stillroom.core.settings.catalogue import APPEARANCE
    from stillroom.ui.theme.colours import DARK, LIGHT, colours
    from stillroom.ui.widgets.buttons import Button

    yield "Open: until the cards show"
    yield lambda: (window := main_window()) and window.view and window.view.page.list.items
    window = main_window()
    view, inbox = window.view, window.view.page
    yield "Open: the work that follows"
    yield after(5)
    yield from rest(window)
    tabs = {tab.name: tab for tab in view.tabs}
    for tab in tabs.values():
        yield from visit(window, tab)

    def click(name):
        [button] = [each for each in inbox.findChildren(Button) if each.accessibleName() == name]
        button.click()

    yield "Palette: open and search"
    window.sidebar.palette_wanted.emit()
    yield from type_query(window)
    press(window, Qt.Key.Key_Escape)
    yield "Inbox: list all, and select all"
    view.turn_to("inbox")
    inbox.reveal(view.session.snapshot.cards[0].id)
    [more] = [each for each in inbox.findChildren(Button) if each.text().strip().endswith("more")]
    more.click()
    yield from rest(window)
    inbox.list.selectAll()
    yield from rest(window)
    inbox.list.setFocus()
    press(window, Qt.Key.Key_Home)
    yield lambda: inbox.takes_decisions
    yield from operate(window, "Accept", lambda: click("Accept"))
    yield from operate(window, "Undo", view.session.undo)
    yield from change_from_outside(window, tabs["knowledge"], ["redo"])
    yield from change_from_outside(window, tabs["history"], ["undo"])
    yield "Switch the theme"
    for name, wanted in (("dark", DARK), ("light", LIGHT)):
        view.session.perform(
            lambda workspace, name=name: workspace.configuring.set(
                Door.WINDOW, APPEARANCE.key, name
            )
        )
        yield lambda wanted=wanted: colours() is wanted
        yield from rest(window)


def bare():
    from PySide6.QtCore import QStringListModel
    from PySide6.QtWidgets import QApplication, QListView

    def script():
        yield "A bare list of 10,000 rows: open and scroll"
        rows.show()
        for number in range(0, 10_000, 100):
            rows.scrollTo(model.index(number))
            yield after(KEY_SECONDS)

    application = QApplication([])
    model = QStringListModel([f"Row {number}" for number in range(10_000)])
    rows = QListView(uniformItemSizes=True)
    rows.setModel(model)
    rows.resize(1240, 800)
    Heartbeat(script())
    application.exec()


def main(folder):
    from large_project import large_project
    from measuring import STILLROOM, meets, time_once

    import stillroom
    from stillroom.ui.window_state import WindowState

    def measure(*arguments):
        command = [sys.executable, __file__, *arguments]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        for step in report["steps"]:
            print("{name:48}{gap:6.0f}{cpu:8.0f}{seconds:9.2f}".format(**step))
        print(f"Peak memory: {report['megabytes']:.0f} MB\n", flush=True)
        return report

    root = large_project(Path(folder).resolve())
    compileall.compile_dir(Path(stillroom.__file__).parent, quiet=1)
    WindowState().note_guided()
    print(f"{'':48}gap ms  CPU ms  took, s")
    measure("--bare")
    report = measure("--ours", str(root))
    for command in ("history", "recipes", "proposals"):
        wall, cpu = time_once([STILLROOM, command], root)
        print(f"stillroom {command}: {wall:.2f} s, and {cpu:.2f} s of CPU")
    longest = max(step["gap"] for step in report["steps"])
    return meets(
        [
            ("longest gap in ms", longest, "at most", MOST_GAP_MILLISECONDS),
            ("peak memory in MB", report["megabytes"], "at most", MOST_MEGABYTES),
        ]
    )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--bare"]:
            bare()
        case ["--ours", root]:
            run_app(root, lambda: Heartbeat(use_the_app()))
        case arguments:
            sys.exit(not main(*arguments))
