"""The command that opens the window."""

import os
import sys
from pathlib import Path

import click

from stillroom.cli.invocation import Invocation, command
from stillroom.core.errors import StillroomError

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


@command("app")
@click.argument("directory", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option("--scan", is_flag=True, help="Scan at once, and show the cards.")
def app(invocation: Invocation, directory: Path | None = None, scan: bool = False) -> int:
    """Open the window. So does `stillroom` alone."""
    from stillroom.core.project import project_around

    # Without a display, Qt would abort the process.
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise StillroomError(
            "There is no display to open the window on.",
            "`stillroom scan` and `stillroom proposals` work without one.",
        )
    from stillroom.ui.app import run

    return run(directory or invocation.folder or project_around(Path()), scan=scan)


COMMANDS = (app,)
