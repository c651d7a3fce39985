"""Running the steps of set-up. They write to stderr, so stdout holds only what Stillroom prints."""

import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

Command = Sequence[str | Path]


class SetupError(Exception):
    """Set-up cannot go on. The message names the cause and the next step."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: Command, folder: Path | None = None) -> bool:
    """Tries a command, and shows nothing of it."""
    try:
        result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return result.returncode == 0


def require(command: Command, next_step: str, folder: Path | None = None) -> None:
    if subprocess.run(command, cwd=folder, stdout=sys.stderr).returncode != 0:
        raise SetupError(f"This failed: {shlex.join(map(str, command))}\n{next_step}")
