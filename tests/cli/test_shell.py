"""The command line as a shell meets it: help, completion, colour and progress."""

import os
import pkgutil
import pty
import runpy
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pytest

import stillroom.cli
from stillroom.cli.catalogue import MODULES
from stillroom.cli.main import stillroom as program
from tests.program import STILLROOM
from tests.samples import STACKLEVEL_RECIPE

CHECKOUT = Path(__file__).parents[2]


def test_every_command_that_is_written_can_be_reached():
    written = {
        command
        for module in pkgutil.iter_modules(stillroom.cli.__path__)
        for command in getattr(import_module(f"stillroom.cli.{module.name}"), "COMMANDS", ())
    }
    listed = {program.get_command(None, name) for name in MODULES}
    inner = {each for group in listed for each in getattr(group, "commands", {}).values()}
    assert None not in listed
    assert written <= listed | inner


def test_the_reference_in_the_manual_is_current():
    writer = runpy.run_path(CHECKOUT / "packaging/reference.py")
    assert writer["PAGE"].read_text("utf-8") == writer["reference"](), "Run packaging/reference.py"


def test_help_is_the_same_by_either_way_and_loads_no_library(cli):
    command = [sys.executable, "-X", "importtime", *STILLROOM[1:], "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout == cli("-C", ".", "--help").out
    assert "stillroom.cli.catalogue" in result.stderr
    assert "click" not in result.stderr
    assert all(f"\n  {name}  " in result.stdout for name in MODULES)


def test_a_mistyped_command_gets_a_guess(cli):
    assert "Did you mean `proposals`?" in cli("proposal", expect=2).err


@pytest.fixture
def press_tab(cli, monkeypatch):
    """What a real bash offers at the end of a line, with the script that we print."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    script = cli("completion", "bash").out + (
        'COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _stillroom_completion stillroom\n'
        'echo "${COMPREPLY[@]}"'
    )

    def offered(line):
        command = ["bash", "-c", script, "bash", *line.split(" ")]
        result = subprocess.run(command, capture_output=True, text=True, check=True)
        assert not result.stderr
        return result.stdout.split()

    return offered


def test_tab_completes_commands_options_clients_and_ids(cli, sample, press_tab):
    cli("scan")
    cards = [card["id"] for card in cli("proposals", "--json")]
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    sample.write(".stillroom/recipes/st$(date).md", "# A name that a shell would run")
    assert press_tab("stillroom ski") == ["skills", "skill"]
    assert press_tab("stillroom guard --no-bu") == ["--no-builtin"]
    assert press_tab("stillroom connect cu") == ["cursor"]
    assert press_tab("stillroom accept ") == cards
    assert press_tab("stillroom retire st") == ["stacklevel"]
    assert press_tab("stillroom -C / accept ") == []


def on_a_terminal(folder, *arguments, **variables):
    screen, terminal = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with subprocess.Popen([*STILLROOM, *arguments], cwd=folder, env=environment, **streams):
        os.close(terminal)
        shown = b""
        # Linux reports the end of a terminal as an error.
        with os.fdopen(screen, "rb", buffering=0) as output, suppress(OSError):
            while piece := output.read(4096):
                shown += piece
    return shown.decode()


def test_colour_and_progress_are_for_a_terminal_that_wants_them(cli, sample):
    progress, colour = "\r\x1b[K", "\x1b[0m"
    shown = on_a_terminal(sample.root, "scan")
    assert progress in shown
    assert colour in shown
    assert colour not in on_a_terminal(sample.root, "proposals", NO_COLOR="1")
    assert "\x1b" not in on_a_terminal(sample.root, "proposals", TERM="dumb")
    assert "\x1b" not in "".join(cli("scan"))
