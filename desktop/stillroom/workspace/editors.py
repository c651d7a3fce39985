"""Opens a place in the person's editor. The system's opener is never used: it may run a file."""

import os
import shutil
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.platform.processes import APART, program_folders, split_command
from stillroom.core.settings.catalogue import EDITOR
from stillroom.core.settings.in_force import settings_in_force

EDITOR_VARIABLE = "STILLROOM_EDITOR"

_GOTO = ("--goto", "{file}:{line}:{column}")
_SUFFIXED = ("{file}:{line}:{column}",)
_LINE_OPTION = ("--line", "{line}", "{file}")
_JETBRAINS = ("idea", "pycharm", "webstorm", "goland", "rustrover", "rider", "clion", "studio")
# The arguments of each command. The first that is installed is used.
_EDITORS = {
    **dict.fromkeys(("cursor", "windsurf", "code", "code-insiders", "codium"), _GOTO),
    **dict.fromkeys(("zed", "zeditor", "subl"), _SUFFIXED),
    **dict.fromkeys((*_JETBRAINS, "kate", "mate"), _LINE_OPTION),
    **dict.fromkeys(("gvim", "mvim"), ("+{line}", "{file}")),
}
_BATCH_SIGNS = frozenset('&|<>^%!"')
_HINT = "Set the editor in Settings to a command, such as: myeditor +{line} {file}"


def open_in_editor(root: Path, path: str, line: int, column: int = 1) -> None:
    # Absolute, so that no name can pass for an option.
    file = root.absolute() / path
    if not file.is_file():
        raise NotFoundError(f"{path} is gone.")
    program, *arguments = _configured() or _installed()
    # Windows runs a batch file through its shell, whatever it is asked.
    if program.lower().endswith((".cmd", ".bat")) and _BATCH_SIGNS & set(str(file)):
        raise RefusedError(f"The name {path} cannot be passed safely to {program}.", _HINT)
    # The file goes in last: its name may hold braces.
    for name, value in (("{line}", line), ("{column}", max(column, 1)), ("{file}", file)):
        arguments = [argument.replace(name, str(value)) for argument in arguments]
    _launch([program, *arguments])


def _configured() -> list[str]:
    chosen = os.environ.get(EDITOR_VARIABLE)
    source = EDITOR_VARIABLE if chosen else "The setting `editor`"
    try:
        words = split_command(chosen or settings_in_force()[EDITOR])
    except ValueError as error:
        raise RefusedError(f"{source} has a quote that is not closed.", _HINT) from error
    if not words:
        return []
    name, *arguments = words
    program = _find(name)
    if program is None:
        raise NotFoundError(f"{source} names {name}, which is not a program here.", _HINT)
    if not any("{file}" in argument for argument in arguments):
        arguments += _EDITORS.get(Path(name).stem.lower(), ("{file}",))
    return [program, *arguments]


def _installed() -> list[str]:
    # These often name an editor that needs a terminal, so they count only if we know it.
    usual = [os.environ.get(variable, "").partition(" ")[0] for variable in ("VISUAL", "EDITOR")]
    for name in (*usual, *_EDITORS):
        arguments = _EDITORS.get(Path(name).stem.lower())
        if arguments and (program := _find(name)):
            return [program, *arguments]
    raise NotFoundError("No editor was found: not VS Code, Cursor, Zed or the like.", _HINT)


def _find(name: str) -> str | None:
    found = shutil.which(str(Path(name).expanduser()), path=os.pathsep.join(program_folders()))
    # A relative answer lies in the current folder, which may be someone else's repository.
    return found if found and Path(found).is_absolute() else None


def _launch(command: Sequence[str]) -> None:
    quiet = subprocess.DEVNULL
    try:
        process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, **APART)
    except OSError as error:
        raise RefusedError(f"{command[0]} did not start: {error.strerror}.", _HINT) from error
    threading.Thread(target=process.wait, daemon=True).start()
