"""Times the first widget's first paint, isolation check included, against a bare QWebEngineView.

    xvfb-run -a python tests/benchmarks/widget_paint.py [RUNS]

Each run is a new process with a window already up. The clock starts before WebEngine is imported,
and stops when the page's colour can be read from the window.
"""

import compileall
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

PAGE = "<!doctype html><body style='background: #ff0000'><p>Hello"


def bare(window):
    if os.geteuid() == 0:
        os.environ["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
    from PySide6.QtWebEngineWidgets import QWebEngineView

    view = QWebEngineView(window)
    view.setHtml(PAGE)
    return view, view.close


def software(window):
    """A bare view that renders as a widget does, so that only the guards differ."""
    os.environ.update(QTWEBENGINE_CHROMIUM_FLAGS="--disable-gpu", QT_QUICK_BACKEND="software")
    return bare(window)


def sandboxed(window):
    from stillroom_sandbox.bundle import Bundle
    from stillroom_sandbox.calls import Gate
    from stillroom_sandbox.view import WidgetView

    files = {"widget.json": b'{"name": "hello", "slot": "page"}', "index.html": PAGE.encode()}
    view = WidgetView(Bundle.from_files(files), Gate([], print), {}, window)
    return view, view.shut_down


def paint(open_view):
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtWidgets import QApplication, QWidget

    # The app has these before it opens a widget. Neither may load WebEngine.
    import stillroom_sandbox.calls
    import stillroom_sandbox.unseen  # noqa: F401

    application = QApplication([])
    # PySide builds the `Qt` namespace at its first use, which any real window is long past.
    window = QWidget(None, Qt.WindowType.Window)
    window.resize(400, 300)
    window.show()
    application.processEvents()
    assert not any("WebEngine" in name for name in sys.modules)

    started = time.perf_counter()
    view, close = open_view(window)
    view.resize(400, 300)
    view.show()

    def look():
        if window.grab().toImage().pixelColor(200, 200).name() == "#ff0000":
            print(time.perf_counter() - started)
            timer.stop()
            application.quit()

    timer = QTimer(interval=10, timeout=look)
    timer.start()
    application.exec()
    close()


def main(runs):
    from measuring import meets, private_scratch

    import stillroom_sandbox

    compileall.compile_dir(Path(stillroom_sandbox.__file__).parent, quiet=1)
    seconds = {"bare": [], "software": [], "sandboxed": []}
    with private_scratch():
        for _ in range(runs):
            for name, timings in seconds.items():
                command = [sys.executable, __file__, name]
                result = subprocess.run(command, capture_output=True, check=True, timeout=60)
                timings.append(json.loads(result.stdout))
    for name, timings in seconds.items():
        print(f"{name}: {median(timings):.3f} s ({min(timings):.3f} to {max(timings):.3f})")
    ratio = median(seconds["sandboxed"]) / median(seconds["bare"])
    guards = median(seconds["sandboxed"]) / median(seconds["software"])
    print(f"first paint against a bare view with software rendering: {guards:.2f}")
    return meets([("first paint against a bare view", ratio, "at most", 1.5)])


if __name__ == "__main__":
    argument = sys.argv[1] if sys.argv[1:] else "20"
    if argument.isdigit():
        sys.exit(not main(int(argument)))
    paint({"bare": bare, "software": software, "sandboxed": sandboxed}[argument])
