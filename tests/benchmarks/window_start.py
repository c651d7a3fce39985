"""Times the app from its spawn to a usable window, against a bare PySide6 window.

    xvfb-run -a python tests/benchmarks/window_start.py PROJECT [RUNS]

PROJECT is cloned and scanned first. The window is usable once its Inbox shows the cards, a key has
moved to the second, and that is painted. The bare one only has to paint a label.
"""

import os
import sys
import time


def report_and_exit():
    times = os.times()
    cpu = time.process_time() + times.children_user + times.children_system
    print(time.time(), cpu, flush=True)
    os._exit(0)


def bare():
    from PySide6.QtWidgets import QApplication, QLabel

    class Window(QLabel):
        def paintEvent(self, event):  # noqa: N802 (Qt names it)
            super().paintEvent(event)
            report_and_exit()

    application = QApplication([])
    window = Window("Hello")
    window.resize(1240, 800)
    window.show()
    application.exec()


def ours(folder):
    from inside_window import main_window, press, run_app

    def look():
        from PySide6.QtCore import Qt, QTimer

        window = main_window()
        if not (window and window.view and (cards := window.view.page.list).items):
            QTimer.singleShot(5, look)
            return
        press(window, Qt.Key.Key_Down)
        assert cards.current is cards.items[1]
        window.repaint()
        report_and_exit()

    run_app(folder, look)


def main(project, runs="15"):
    import subprocess
    from functools import partial

    from measuring import (
        SETTLING_SECONDS,
        STILLROOM,
        Timing,
        git,
        meets,
        private_scratch,
        run,
        time_in_turn,
    )

    from stillroom.ui.window_state import WindowState

    def start(*arguments):
        command, started = [sys.executable, __file__, *arguments], time.time()
        result = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120)
        usable, cpu = map(float, result.stdout.split())
        return Timing(usable - started, cpu)

    with private_scratch() as scratch:
        root = scratch / "project"
        git(".", "clone", "-q", project, str(root))
        run([STILLROOM, "scan"], root)
        WindowState().note_guided()
        time.sleep(SETTLING_SECONDS)
        cases = {"bare": partial(start, "--bare"), "Stillroom": partial(start, "--ours", str(root))}
        # The first fills the caches, of fonts too.
        time_in_turn(cases, 1)
        timings = time_in_turn(cases, int(runs))
    for name, timing in timings.items():
        print(f"{name}: {timing.wall:.3f} s, and {timing.cpu:.3f} s of CPU")
    print(f"CPU against a bare window: {timings['Stillroom'].cpu / timings['bare'].cpu:.2f}")
    ratio = timings["Stillroom"].wall / timings["bare"].wall
    return meets([("start against a bare window", ratio, "at most", 3)])


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--bare"]:
            bare()
        case ["--ours", folder]:
            ours(folder)
        case arguments:
            sys.exit(not main(*arguments))
