"""What needs an engine of its own: other flags, or an exit to observe. Run as a module."""

import asyncio
import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import qasync
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QApplication, QLabel

from tests.sandbox import ways_out
from tests.sandbox.listener import Listener
from tests.sandbox.widgets import gate, scripted, widget

# WebRTC may use loopback, and announces no name on the local network.
_CONTROL_FLAGS = (
    "--disable-gpu",
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
)
# How long a leak is given to show.
_QUIET_SECONDS = 1.5


def in_child(scenario, *arguments, **variables):
    """What the scenario returns, from a process that must exit cleanly."""
    result = subprocess.run(
        [sys.executable, "-m", __name__, scenario.__name__, *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    assert "Release of profile" not in result.stderr
    return json.loads(result.stdout)


async def _until(condition):
    deadline = time.monotonic() + 40
    while not condition() and time.monotonic() < deadline:
        await asyncio.sleep(0.01)


def _open(bundle):
    from stillroom_sandbox.view import WidgetView

    view = WidgetView(bundle, gate(), {})
    events = []
    view.console.connect(events.append)
    view.stopped.connect(events.append)
    view.show()
    return view, events


def _use_flags(flags):
    from stillroom_sandbox import engine

    engine.CHROMIUM_FLAGS = flags
    engine.prepare()


async def guarded():
    with Listener(ways_out.ALL) as listener:
        opened = [_open(widget(listener.aim(ways))) for ways in ways_out.PAGES]
        await _until(lambda: all(events for _, events in opened))
        await asyncio.sleep(_QUIET_SECONDS)
        for view, _ in opened:
            view.shut_down()
        return {"heard": sorted(listener.heard), "began": ["began" in e for _, e in opened]}


async def bare(guards):
    """The same pages in plain views: with no guard at all, or with the flags alone."""
    from PySide6.QtWebEngineCore import QWebEnginePage
    from PySide6.QtWebEngineWidgets import QWebEngineView
    from shiboken6 import delete

    from stillroom_sandbox.engine import CHROMIUM_FLAGS

    class View(QWebEngineView):
        def createWindow(self, kind):  # noqa: N802
            return View(self)

    _use_flags(_CONTROL_FLAGS + (CHROMIUM_FLAGS if guards == "flags" else ()))
    with Listener([*ways_out.ALL, "origin"]) as listener:
        views, loaded = [View() for _ in ways_out.PAGES], set()
        for view, ways in zip(views, ways_out.PAGES, strict=True):
            view.setPage(QWebEnginePage(view))
            view.loadFinished.connect(lambda _, view=view: loaded.add(view))
            view.setHtml(listener.aim(ways), QUrl(f"http://{listener.addresses['origin']}/"))
            view.show()
        if guards == "flags":
            await _until(lambda: len(loaded) == len(views))
            await asyncio.sleep(_QUIET_SECONDS)
        else:
            await _until(lambda: listener.heard >= set(ways_out.ALL))
        for view in views:
            delete(view)
        return sorted(listener.heard - {"origin"})


async def without_flag(flag):
    from stillroom_sandbox.engine import CHROMIUM_FLAGS

    _use_flags(_CONTROL_FLAGS + tuple(kept for kept in CHROMIUM_FLAGS if flag not in kept))
    view, events = _open(scripted("console.log('ran')"))
    await _until(lambda: events)
    view.shut_down()
    return events


async def runaways(*codes):
    """Runs each beside a healthy widget, which must answer after they are stopped."""
    import psutil

    opened = [_open(scripted(code)) for code in codes]
    healthy, heard = _open(scripted("addEventListener('stillroom-theme', () => console.log('on'))"))
    reasons = {}
    for index, (view, _) in enumerate(opened):
        view.stopped.connect(lambda reason, index=index: reasons.update({index: reason}))
    await _until(lambda: len(reasons) == len(codes))
    healthy.set_theme({})
    await _until(lambda: heard)
    healthy.shut_down()
    return {
        "reasons": [reasons.get(index) for index in range(len(codes))],
        "healthy": heard,
        "listening": [c.laddr for c in psutil.Process().net_connections() if c.status == "LISTEN"],
    }


async def themed():
    """The colours of a widget's square and of the ground beside it, before and after a change."""
    from stillroom_sandbox.view import WidgetView

    def colours():
        image = window.grab().toImage()
        return [image.pixelColor(x, 20).name() for x in (20, 150)]

    html = "<div style='width: 50px; height: 50px; background: var(--accent)'></div>"
    window.setStyleSheet("QLabel { background: #222222 }")
    window.resize(200, 100)
    view = WidgetView(widget(html), gate(), {"--accent": "#ff0000"}, window)
    paints = []
    view.painted.connect(lambda: paints.append(True))
    view.resize(200, 100)
    view.show()
    await _until(lambda: paints and colours()[0] == "#ff0000")
    first = colours()
    view.set_theme({"accent": "#0000ff", "other": "red; } div { display: none"})
    await _until(lambda: colours()[0] == "#0000ff")
    second = colours()
    view.reload()
    await _until(lambda: len(paints) == 2 and colours()[0] == "#0000ff")
    third = colours()
    view.shut_down()
    return [first, second, third, len(paints)]


async def neighbours(secret_file):
    """What one widget can get of another's files, storage and messages, and of the disk."""
    owner, said = _open(widget(ways_out.OWNER, {"secret.js": "window.secret = 1"}))
    await _until(lambda: said)
    targets = {"OWNER": said[0], "FILE": Path(secret_file).as_uri()}
    code = f"const targets = {json.dumps(targets)};{ways_out.THIEF}"
    thief, events = _open(scripted(code, {"own.js": "// Its own."}))
    await _until(lambda: any(event.startswith("{") for event in events))
    owner.shut_down()
    thief.shut_down()
    return json.loads(next(event for event in events if event.startswith("{")))


async def slow_call():
    """A call that ends only once the event loop has run, and after its widget is gone."""
    from stillroom_sandbox.view import WidgetView

    threads, release = [], threading.Event()

    def hold(call):
        threads.append(threading.current_thread().name)
        release.wait()

    view = WidgetView(scripted("stillroom.call('a'); stillroom.call('b')"), gate(hold), {})
    await _until(lambda: threads)
    view.shut_down()
    release.set()
    return threads


async def leave_early():
    """Shuts down during the isolation check, then during an endless loop."""
    view, events = _open(scripted("console.log('ran'); setTimeout(() => { for (;;); })"))
    view.shut_down()
    view.reload()
    await _until(lambda: events)
    view.shut_down()
    return events


if __name__ == "__main__":
    # As in the app, a window is up before WebEngine is imported.
    application = QApplication([])
    window = QLabel("Stillroom")
    window.show()
    assert "PySide6.QtWebEngineCore" not in sys.modules
    with qasync.QEventLoop(application) as loop:
        json.dump(loop.run_until_complete(globals()[sys.argv[1]](*sys.argv[2:])), sys.stdout)
