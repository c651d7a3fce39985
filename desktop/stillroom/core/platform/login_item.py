"""Starting in the tray at login. The system keeps this setting, and Stillroom keeps no copy."""

import plistlib
import re
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_config_path

from stillroom.core.children import own_command
from stillroom.core.errors import StillroomError
from stillroom.core.layout import home_variables
from stillroom.core.platform.desktop_entry import ENTRY_FILE, desktop_entry
from stillroom.core.platform.processes import without_console

# How desktops switch an entry off in their own settings.
_SWITCHED_OFF = re.compile(rb"^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)", re.MULTILINE)
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"


class LoginItem(ABC):
    def __init__(self, command: Sequence[str], variables: Mapping[str, str]) -> None:
        self._command = command
        self._variables = variables

    @abstractmethod
    def is_on(self) -> bool: ...

    @abstractmethod
    def place(self) -> str | None:
        """Where the system holds it, if it does, whether on or off."""

    def switch(self, on: bool) -> None:
        try:
            if on:
                self._add()
            else:
                self._remove()
        except OSError as error:
            raise StillroomError(
                f"Cannot change {error.filename or 'the login items'}: {error.strerror}.",
                "Make it and its folder writable, and try again.",
            ) from error

    @abstractmethod
    def _add(self) -> None: ...

    @abstractmethod
    def _remove(self) -> None: ...


class _LoginFile(LoginItem):
    @property
    @abstractmethod
    def file(self) -> Path: ...

    @abstractmethod
    def _content(self) -> bytes: ...

    def is_on(self) -> bool:
        try:
            return not _SWITCHED_OFF.search(self.file.read_bytes())
        except OSError:
            return False

    def place(self) -> str | None:
        return str(self.file) if self.file.exists() else None

    def _add(self) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        self.file.write_bytes(self._content())

    def _remove(self) -> None:
        self.file.unlink(missing_ok=True)


class AutostartEntry(_LoginFile):
    @property
    def file(self) -> Path:
        return user_config_path("autostart") / ENTRY_FILE

    def _content(self) -> bytes:
        return desktop_entry(self._command, self._variables)


class LaunchAgent(_LoginFile):
    @property
    def file(self) -> Path:
        return Path.home() / "Library/LaunchAgents/stillroom.tray.plist"

    def _content(self) -> bytes:
        return plistlib.dumps(
            {
                "Label": self.file.stem,
                "ProgramArguments": list(self._command),
                "EnvironmentVariables": dict(self._variables),
                "RunAtLoad": True,
                "ProcessType": "Interactive",
            }
        )


if sys.platform == "win32":
    import winreg

    class RunKey(LoginItem):
        """It cannot set variables, but on Windows a login has the person's own already."""

        def is_on(self) -> bool:
            with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                return bool(winreg.QueryValueEx(key, "Stillroom")[0])
            return False

        def place(self) -> str | None:
            return rf"HKEY_CURRENT_USER\{_RUN_KEY}\Stillroom" if self.is_on() else None

        def _add(self) -> None:
            command = subprocess.list2cmdline(without_console(self._command))
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                winreg.SetValueEx(key, "Stillroom", 0, winreg.REG_SZ, command)

        def _remove(self) -> None:
            key = winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY)
            with key, suppress(FileNotFoundError):
                winreg.DeleteValue(key, "Stillroom")


def login_item() -> LoginItem:
    command = own_command("app", "--tray")
    variables = home_variables()
    if sys.platform == "win32":
        return RunKey(command, variables)
    return (LaunchAgent if sys.platform == "darwin" else AutostartEntry)(command, variables)
