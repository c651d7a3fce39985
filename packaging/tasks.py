"""What `packaging/run`, `test` and `bundle` do. Only the standard library is there to use."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from environment import Environment
from steps import Command, SetupError, say
from system_packages import (
    BINUTILS,
    DESKTOP_FILES,
    GIT,
    KEYRING,
    NODE,
    QT_LIBRARIES,
    STRACE,
    TRAY,
    VIRTUAL_DISPLAY,
    WEB_ENGINE_LIBRARIES,
    provide,
)

CHECKOUT = Path(__file__).resolve().parents[1]
# Elsewhere there is always a display, and Qt's wheel holds all that it needs.
IS_LINUX = sys.platform == "linux"
WINDOW = QT_LIBRARIES | WEB_ENGINE_LIBRARIES


def run(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="packaging/run",
        description="Sets Stillroom up, scans a project and shows its cards.",
    )
    parser.add_argument("folder", metavar="DIR", nargs="?", default=".", help="default: here")
    folder = Path(parser.parse_args(arguments).folder).expanduser().absolute()
    if not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Name your project's folder.")

    has_display = not IS_LINUX or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    provide(GIT | WINDOW if IS_LINUX and has_display else GIT)
    environment = Environment(CHECKOUT)
    environment.prepare()

    # The project's own modules must not be importable from here.
    stillroom = [str(environment.python), "-P", "-E", "-m", "stillroom"]
    if has_display:
        os.execv(environment.python, [*stillroom, "app", str(folder), "--scan"])
    stillroom += ["-C", str(folder)]
    return subprocess.call([*stillroom, "scan"]) or subprocess.call([*stillroom, "proposals"])


def test(pytest_arguments: Sequence[str]) -> int:
    """Runs every check, even after one has failed. Paths are relative to the checkout."""
    desktop = WINDOW | VIRTUAL_DISPLAY | TRAY | KEYRING | DESKTOP_FILES | STRACE
    provide(GIT | NODE | (desktop if IS_LINUX else {}))
    environment = Environment(CHECKOUT)
    environment.prepare(["dev"])

    python = environment.python
    variables = {**os.environ, "PATH": os.pathsep.join([str(python.parent), *os.get_exec_path()])}
    # Tests often wait for a child or a window, so it takes three workers to fill two cores.
    pytest: Command = [python, "-m", "pytest", "-n", "3", "--dist=worksteal", *pytest_arguments]
    if IS_LINUX:
        # The offscreen platform hides crashes that a real one shows.
        variables["QT_QPA_PLATFORM"] = "xcb"
        variables.pop("WAYLAND_DISPLAY", None)
        server = "--server-args=-screen 0 1600x1000x24 -noreset"
        pytest = ["xvfb-run", "--auto-servernum", server, *pytest]
    linters: dict[str, Command] = {
        "ruff check": [python, "-m", "ruff", "check", "."],
        "ruff format": [python, "-m", "ruff", "format", "--check", "."],
        "mypy": [python, "-m", "mypy"],
        "lint-imports": [python, environment.programs / "lint-imports"],
    }

    def lint(command: Command) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, cwd=CHECKOUT, env=variables, stdout=PIPE, stderr=STDOUT, text=True
        )

    # The linters use the time that the tests spend waiting.
    with ThreadPoolExecutor(max_workers=1) as beside:
        results = beside.map(lint, linters.values())
        say("\n== pytest")
        failed = ["pytest"] if subprocess.call(pytest, cwd=CHECKOUT, env=variables) else []
        for name, result in zip(linters, results, strict=True):
            say(f"\n== {name}\n{result.stdout.rstrip()}")
            if result.returncode != 0:
                failed.append(name)
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def bundle(arguments: Sequence[str]) -> int:
    provide(GIT | (WINDOW | BINUTILS if IS_LINUX else {}))
    environment = Environment(CHECKOUT)
    environment.prepare(["bundle"])
    script = CHECKOUT / "packaging/bundling/build.py"
    return subprocess.call([environment.python, "-E", script, *arguments])


def main() -> int:
    task, *arguments = sys.argv[1:]
    try:
        return {"run": run, "test": test, "bundle": bundle}[task](arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
