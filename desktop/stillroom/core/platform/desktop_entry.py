"""The text of a freedesktop.org desktop entry, for the menu and for starting at login."""

import os
import re
from collections.abc import Mapping, Sequence

from stillroom.core.bundled import bundled
from stillroom.core.platform.desktop import DESKTOP_NAME

ENTRY_FILE = f"{DESKTOP_NAME}.desktop"


def desktop_entry(command: Sequence[str], variables: Mapping[str, str]) -> bytes:
    settings = [f"{name}={value}" for name, value in variables.items()]
    # Also with no variables: GLib would look for a program with a % before unescaping it.
    line = " ".join(map(_exec_argument, ("env", *settings, *command)))
    template = bundled(f"resources/{ENTRY_FILE}").read_bytes()
    return re.sub(rb"(?m)^Exec=.*", lambda _: os.fsencode(f"Exec={line}"), template)


def _exec_argument(argument: str) -> str:
    """A desktop entry escapes twice: once for the command line, and once as any string value."""
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", argument) + '"'
    return quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
