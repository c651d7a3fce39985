"""Counts how often the real app exits cleanly while widgets run, one of them in an endless loop.

    python -m tests.benchmarks.widget_exit [RUNS]

It needs Xvfb and xdotool. The runs end by Ctrl+Q and by SIGTERM, in turn.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from stillroom.core.actors import Door
from stillroom.workspace.workspace import Workspace
from tests.repository import Repository
from tests.ui.desktop import open_desktop, wait_until
from tests.ui.running_widgets import write_widget

LOOP = 'stillroom.call("recipes.list").then(() => { while (true) {} });'


def exits_cleanly(desktop, workspace, by_key):
    def calls():
        return [sum(c.times for c in workspace.widgets.calls_of(name)) for name in ("one", "loop")]

    before = calls()
    app = desktop.launch(workspace.project.root)
    wait_until(lambda: all(now > then for now, then in zip(calls(), before, strict=True)))
    if by_key:
        desktop.press(wait_until(lambda: desktop.window("Stillroom$")), "ctrl+q")
    else:
        app.terminate()
    _, complaints = app.communicate(timeout=60)
    is_clean = app.returncode == 0 and not (
        "Traceback" in complaints or "WebEnginePage" in complaints
    )
    if not is_clean:
        print(f"Exit code {app.returncode}:\n{complaints}")
    return is_clean


def main(runs=20):
    with TemporaryDirectory() as name, open_desktop() as desktop:
        scratch = Path(name)
        home = {"HOME": name, "STILLROOM_HOME": str(scratch / "home")}
        os.environ.update(home)
        desktop.variables.update(home)
        with Workspace(Repository.create(scratch / "project").root) as workspace:
            for folder in (
                write_widget(scratch, "one", slot="sidebar"),
                write_widget(scratch, "loop", LOOP, slot="sidebar"),
            ):
                workspace.widgets.import_folder(Door.TERMINAL, folder)
            clean = sum(exits_cleanly(desktop, workspace, run % 2) for run in range(runs))
    print(f"{clean} clean exits in {runs}")
    return int(clean < runs)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
