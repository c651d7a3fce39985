"""The command that starts the app, or passes its request to the one that is running."""

import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, command
from stillroom.core.errors import StillroomError

if TYPE_CHECKING:
    from stillroom.bridge.host import Host, Launch
    from stillroom.workspace.pool import Workspaces

_PATIENCE_SECONDS = 15.0
_RETRY_SECONDS = 0.1


@command("app")
@click.argument("directory", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option("--scan", is_flag=True, help="Scan at once, and show the cards.")
@click.option("--tray", is_flag=True, help="Start in the tray, with no window.")
@click.option("--safe", is_flag=True, help="Run no widget, so that one can be disabled or removed.")
def app(
    invocation: Invocation,
    directory: Path | None = None,
    scan: bool = False,
    tray: bool = False,
    safe: bool = False,
) -> int:
    """Open the window. So does `stillroom` alone."""
    from stillroom.bridge.host import Launch, hand_over
    from stillroom.core.platform.desktop import require_display, require_window_libraries
    from stillroom.core.project import project_around

    require_display()
    folder = directory or invocation.folder or project_around(Path())
    launch = Launch(folder and folder.expanduser(), scan, tray)
    if not safe and hand_over(launch):
        return 0
    require_window_libraries()

    from stillroom.ui.interpreter import lasting_objects, tune_interpreter

    with lasting_objects():
        tune_interpreter()
        from stillroom.ui.app import run
        from stillroom.workspace.lookout import WatchedWorkspaces

    with closing(WatchedWorkspaces()) as workspaces:
        if host := _claim_alone(workspaces) if safe else _claim(workspaces, launch):
            run(host, workspaces, launch, is_safe=safe)
    return 0


def _claim_alone(workspaces: "Workspaces") -> "Host":
    """The app that is running would go on running its widgets."""
    from stillroom.bridge.host import Host
    from stillroom.bridge.listener import AlreadyRunningError

    try:
        return Host(workspaces)
    except AlreadyRunningError as error:
        raise StillroomError(
            "Stillroom is running already.", "Quit it, and then start it with --safe."
        ) from error


def _claim(workspaces: "Workspaces", launch: "Launch") -> "Host | None":
    """None if another app, started at the same moment, has won and has taken the launch."""
    from stillroom.bridge.host import Host, hand_over
    from stillroom.bridge.listener import AlreadyRunningError

    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return Host(workspaces)
        except AlreadyRunningError:
            if time.monotonic() > deadline:
                raise
        if hand_over(launch):
            return None
        time.sleep(_RETRY_SECONDS)


COMMANDS = (app,)
