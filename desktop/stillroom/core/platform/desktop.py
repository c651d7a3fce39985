"""What the window needs of the system, and where desktops behave differently."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from stillroom.core.errors import StillroomError

# The name of the desktop entry and of its icon. The window gives it too, to be matched with them.
DESKTOP_NAME = "stillroom"
TRAY_CLICK_OPENS_MENU = sys.platform == "darwin"

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def require_display() -> None:
    """Without one, Qt would abort the process."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise StillroomError(
            "There is no display to open the window on.",
            "`stillroom scan` and `stillroom proposals` work without one.",
        )


def require_window_libraries() -> None:
    """Names a missing library. Qt would abort, and blame xcb-cursor whichever it is."""
    if sys.platform == "linux" and (package := find_spec("PySide6")) and package.origin:
        import ctypes

        usual = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
        is_x11 = (os.environ.get("QT_QPA_PLATFORM") or usual) == "xcb"
        library = "plugins/platforms/libqxcb.so" if is_x11 else "lib/libQt6Gui.so.6"
        file = Path(package.origin).with_name("Qt") / library
        try:
            # A distribution's own PySide6 keeps Qt elsewhere, and brings what it needs.
            if file.exists():
                ctypes.CDLL(str(file))
        except OSError as error:
            raise StillroomError(
                f"The window needs a system library that cannot be loaded: {error}.",
                "Install it with your system's package manager. docs/installing.md lists them all.",
            ) from error


def trim_heap() -> None:
    """glibc keeps freed memory for later, which in the tray may be days away."""
    import ctypes

    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
