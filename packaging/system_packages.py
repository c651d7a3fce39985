"""The programs and libraries that pip cannot install."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence

from steps import SetupError, require, say

# Each table maps a program or a shared library to the Debian package that holds it.
GIT = {"git": "git"}
VIRTUAL_DISPLAY = {"Xvfb": "xvfb", "xvfb-run": "xvfb", "xauth": "xauth"}
# A real tray, and a pointer to click it with.
TRAY = {"trayer": "trayer", "xdotool": "xdotool"}
# A real keyring, on a bus of its own.
KEYRING = {"dbus-run-session": "dbus", "gnome-keyring-daemon": "gnome-keyring"}
# Validates the desktop entry.
DESKTOP_FILES = {"desktop-file-validate": "desktop-file-utils"}
# Shows that the main job opens no network socket.
STRACE = {"strace": "strace"}
# PyInstaller reads libraries with it.
BINUTILS = {"objdump": "binutils"}
# Runs the TypeScript MCP client.
NODE = {"node": "nodejs", "npm": "npm"}
# What Qt's widgets and its xcb platform link to, apart from what these packages bring with them.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# What WebEngine, which runs widgets and tools, links to besides. It needs them with no display too.
WEB_ENGINE_LIBRARIES = {
    "libXcomposite.so.1": "libxcomposite1",
    "libXdamage.so.1": "libxdamage1",
    "libXfixes.so.3": "libxfixes3",
    "libXrandr.so.2": "libxrandr2",
    "libXtst.so.6": "libxtst6",
    "libasound.so.2": "libasound2",
    "libbrotlidec.so.1": "libbrotli1",
    "libgbm.so.1": "libgbm1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libnss3.so": "libnss3",
    "libudev.so.1": "libudev1",
    "libxcb-dri3.so.0": "libxcb-dri3-0",
    "libxkbfile.so.1": "libxkbfile1",
}


def provide(needs: Mapping[str, str]) -> None:
    """Installs whatever is missing from a table."""
    if missing := {name: package for name, package in needs.items() if not _is_present(name)}:
        install(list(missing), sorted(set(missing.values())))


def install(missing: Sequence[str], packages: Sequence[str]) -> None:
    problem = f"Stillroom needs {', '.join(missing)}."
    listed = " ".join(packages)
    if not shutil.which("apt-get"):
        raise SetupError(
            f"{problem} Install what is missing with your system's package manager, and try "
            f"again. Debian's names are: {listed}"
        )
    is_root = sys.platform != "win32" and os.geteuid() == 0
    if not is_root and not (shutil.which("sudo") and _agrees(f"{problem} Install {listed}?")):
        raise SetupError(
            f"{problem} Run this as root, and try again:\n"
            f"  apt-get update && apt-get install {listed}"
        )

    say(f"Installing {listed}")
    apt = [*([] if is_root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
    # One unreachable source fails the update, though the others may have all that we need.
    subprocess.run([*apt, "update"], stdout=sys.stderr)
    require(
        [*apt, "install", "--yes", "--no-install-recommends", *packages],
        "Mend what apt reports above, and try again.",
    )


def _is_present(name: str) -> bool:
    if ".so" not in name:
        return shutil.which(name) is not None
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _agrees(question: str) -> bool:
    if not (os.isatty(0) and os.isatty(2)):
        return False
    print(f"{question} This uses sudo. [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
