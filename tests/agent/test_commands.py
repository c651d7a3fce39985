import asyncio
import sys

import pytest

from stillroom.agent.commands import run_command, without_a_shell
from stillroom.core.errors import StillroomError
from tests.agent.loopback import call, say
from tests.agent.scripts import ask, last_said


def test_only_a_known_command_is_offered_and_only_a_confirmed_one_runs(
    sample, workspace, loopback, tmp_path, monkeypatch
):
    sample.write("Makefile", "test:\n\ttrue\nlint:\n\ttrue\nbuild:\n\ttrue\n")
    make = tmp_path / "make"
    make.write_text('#!/bin/sh\ntouch "ran-$1"\necho "3 failed, key=$SOME_API_KEY."\nexit 1\n')
    make.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("SOME_API_KEY", "private")
    wanted = ["make build", "make test; make build", "make lint", "make lint", "make test"]
    loopback.script(*(call("run_command", command=each) for each in wanted), say("Three fail."))
    asked = []

    ask(workspace, confirm=lambda command: asked.append(command) or command == ("make", "test"))

    assert asked == [("make", "lint"), ("make", "test")]
    assert [file.name for file in sample.root.glob("ran-*")] == ["ran-test"]
    told = [last_said(request) for request in loopback.requests[1:]]
    assert all("not one of the project's commands" in each for each in told[:2])
    assert "declined" in told[2]
    assert "not be asked again" in told[3]
    assert told[4] == "Exit code 1.\n3 failed, key=.\n"


def test_a_providers_key_reaches_no_command_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("LLM_AUTH", "plain-words")
    printing = (sys.executable, "-c", "import os; print(os.getenv('LLM_AUTH'))")
    assert asyncio.run(run_command(printing, tmp_path, 60, 100, {"LLM_AUTH"})).endswith("None\n")


def test_what_needs_a_shell_is_left_out():
    lines = ["cd web && npm test", "CI=1 pytest", "pytest | tee log", "go test ./...", 'a "b']
    assert without_a_shell(lines) == [("go", "test", "./...")]


def test_a_command_that_hangs_is_stopped_and_a_missing_one_is_named(tmp_path):
    hanging = (sys.executable, "-c", "import signal; signal.pause()")
    assert asyncio.run(run_command(hanging, tmp_path, 0.01, 100)).startswith("Stopped after")
    with pytest.raises(StillroomError, match=r"Could not run \./absent"):
        asyncio.run(run_command(("./absent",), tmp_path, 1, 100))
