"""Starting and ending other programs, and writing their command lines."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypedDict


class _StartOptions(TypedDict, total=False):
    creationflags: int
    start_new_session: bool


# APART is for `Popen`: the process is out of reach of our Ctrl+C, and `end_with_children` can end
# it. LAUNCHER starts the program that its arguments name, and is at one place on every machine.
APART: _StartOptions
if sys.platform == "win32":
    APART = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
    LAUNCHER = ["cmd", "/c"]
else:
    APART = {"start_new_session": True}
    LAUNCHER = ["/usr/bin/env"]

# An app that is started from the Dock has none of these on its PATH.
_MAC_FOLDERS = (
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/Applications/Cursor.app/Contents/Resources/app/bin",
    "/Applications/Visual Studio Code.app/Contents/Resources/app/bin",
    "/Applications/Sublime Text.app/Contents/SharedSupport/bin",
    "~/Library/Application Support/JetBrains/Toolbox/scripts",
)


def end_with_children(pid: int) -> None:
    """Kills a process that was started `APART`, and all that it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, **APART)
    else:
        # macOS refuses a group that holds only ended processes.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)


def program_folders() -> list[str]:
    """Where to look for the person's programs."""
    usual = _MAC_FOLDERS if sys.platform == "darwin" else ()
    return [*os.get_exec_path(), *(str(Path(folder).expanduser()) for folder in usual)]


def desktop_variables() -> dict[str, str]:
    """What a program that is opened from the desktop has in place of the shell's settings."""
    # On Windows the PATH comes from the system, not from a shell.
    return {} if sys.platform == "win32" else {"PATH": os.defpath}


def split_command(line: str) -> list[str]:
    """Raises `ValueError` for an open quote. On Windows a backslash is part of a path."""
    return [word.strip('"') for word in shlex.split(line, posix=sys.platform != "win32")]


def shell_line(command: Sequence[str], variables: Mapping[str, str], *, powershell: bool) -> str:
    """For an IDE's shell. On Windows it sets no variables: the IDE has the person's own already."""
    program, *arguments = command
    line = shlex.join([Path(program).as_posix(), *arguments])
    if sys.platform == "win32":
        return f"& {line}" if powershell else line
    settings = [f"{name}={value}" for name, value in variables.items()]
    return f"{shlex.join([*LAUNCHER, *settings])} {line}" if settings else line


def in_shell(line: str) -> list[str]:
    """The command that runs a `shell_line`."""
    shell = ["powershell", "-NoProfile", "-Command"] if line.startswith("& ") else ["sh", "-c"]
    return [*shell, line]


def without_console(command: Sequence[str]) -> list[str]:
    """For the window: on Windows, python.exe would keep a console open beside it."""
    program, *arguments = command
    if sys.platform == "win32" and (quiet := Path(program).with_name("pythonw.exe")).exists():
        program = str(quiet)
    return [program, *arguments]
