"""A private X display with a real tray, worked with a real pointer and keyboard."""

import os
import subprocess
import time
from contextlib import contextmanager

from stillroom.core.children import own_command

_PATIENCE_SECONDS = 60
# The tray is in the top left corner, and ours is its only icon. A notification covers its centre.
_ICON = (6, 6)
_TRAY = ("trayer", "--edge", "top", "--align", "left", "--widthtype", "request", "--height", "28")


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen"
        time.sleep(0.05)
    return result


@contextmanager
def open_desktop():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}")
        try:
            yield desktop
        finally:
            for process in desktop.processes:
                process.kill()
                process.communicate()
            server.terminate()


class Desktop:
    def __init__(self, display):
        self.processes = []
        self.variables = {
            **os.environ,
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            # Over a session bus, the icon would go to the tray of whoever runs the tests.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def start(self, command):
        process = subprocess.Popen(command, env=self.variables, stderr=subprocess.PIPE, text=True)
        self.processes.append(process)
        return process

    def launch(self, *arguments):
        return self.start(own_command("app", *map(str, arguments)))

    def start_tray(self):
        tray = self.start(_TRAY)
        wait_until(lambda: self._search("--class", "trayer"))
        return tray

    def window(self, title):
        return next(iter(self._search("--name", title)), None)

    def click_icon(self, button):
        wait_until(lambda: self._window_of_height(range(40)))
        self.xdotool("mousemove", *_ICON, "click", button)

    def open_menu(self):
        """The menu's window, which is taller than a notification and shorter than the app's."""
        self.click_icon(3)
        return wait_until(lambda: self._window_of_height(range(200, 600)))

    def click_in(self, window, x, y):
        """A negative coordinate counts from the right or the bottom."""
        size = self._geometry(window)
        place = (x % size["WIDTH"], y % size["HEIGHT"])
        self.xdotool("mousemove", "--window", window, *place, "click", 1)

    def press(self, window, keys):
        self.xdotool("windowfocus", "--sync", window, "key", keys)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.variables, capture_output=True, text=True).stdout

    def _window_of_height(self, heights):
        windows = self._search("--class", "stillroom")
        return next(
            (each for each in windows if self._geometry(each).get("HEIGHT") in heights), None
        )

    def _geometry(self, window):
        lines = self.xdotool("getwindowgeometry", "--shell", window).split()
        return {name: int(value) for name, value in (line.split("=") for line in lines)}

    def _search(self, *criteria):
        return self.xdotool("search", "--onlyvisible", *criteria).split()
