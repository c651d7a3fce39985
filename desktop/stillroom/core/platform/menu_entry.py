"""Stillroom's place in the system's menu of applications, for this person alone."""

import os
import plistlib
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from stillroom.core.bundled import bundled
from stillroom.core.children import own_command
from stillroom.core.file_errors import changing
from stillroom.core.layout import home_variables
from stillroom.core.platform.desktop import DESKTOP_NAME
from stillroom.core.platform.desktop_entry import ENTRY_FILE, desktop_entry
from stillroom.core.platform.processes import without_console


@dataclass(frozen=True)
class MenuEntry:
    files: Mapping[Path, bytes]
    # A folder that holds the files and is ours alone.
    own_folder: Path | None = None

    def add(self) -> None:
        for file, content in self.files.items():
            with changing(file):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
                if content.startswith(b"#!"):
                    file.chmod(0o755)

    def present(self) -> list[Path]:
        return [file for file in self.files if os.path.lexists(file)]

    def remove(self, file: Path) -> None:
        with changing(file):
            file.unlink(missing_ok=True)
        for folder in file.parents:
            if self.own_folder and folder.is_relative_to(self.own_folder):
                with suppress(OSError):
                    folder.rmdir()


def menu_entry() -> MenuEntry:
    kinds = {"win32": start_menu_script, "darwin": application_folder}
    return kinds.get(sys.platform, freedesktop_entry)(own_command("app"), home_variables())


def freedesktop_entry(command: Sequence[str], variables: Mapping[str, str]) -> MenuEntry:
    data = user_data_path()
    icon = bundled("resources/icons/stillroom.svg").read_bytes()
    return MenuEntry(
        {
            data / f"icons/hicolor/scalable/apps/{DESKTOP_NAME}.svg": icon,
            data / "applications" / ENTRY_FILE: desktop_entry(command, variables),
        }
    )


def application_folder(command: Sequence[str], variables: Mapping[str, str]) -> MenuEntry:
    folder = Path.home() / "Applications/Stillroom.app"
    settings = [f"{name}={value}" for name, value in variables.items()]
    script = f"#!/bin/sh\nexec {shlex.join(['env', *settings, *command])}\n"
    about = {
        "CFBundleName": "Stillroom",
        "CFBundleIdentifier": "stillroom.app",
        "CFBundleExecutable": "stillroom",
        "CFBundlePackageType": "APPL",
    }
    files = {
        folder / "Contents/MacOS/stillroom": os.fsencode(script),
        folder / "Contents/Info.plist": plistlib.dumps(about),
    }
    return MenuEntry(files, folder)


def start_menu_script(command: Sequence[str], variables: Mapping[str, str]) -> MenuEntry:
    """It sets no variables, since on Windows the menu has the person's own already."""
    line = subprocess.list2cmdline(without_console(command)).replace("%", "%%")
    menu = user_data_path(roaming=True) / "Microsoft/Windows/Start Menu/Programs"
    script = f'@chcp 65001 >nul\r\n@start "" {line}\r\n'
    return MenuEntry({menu / "Stillroom.cmd": script.encode()})
