"""When apt-get is called. Scripts that log their arguments stand in for it and for sudo."""

import importlib
import io
import os
import shutil
from pathlib import Path

import pytest

NEEDS = {"env": "coreutils", "libabsent.so.9": "libabsent9"}
INSTALL = "apt-get -q install --yes --no-install-recommends libabsent9"


@pytest.fixture
def system_packages(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    return importlib.import_module("system_packages")


@pytest.fixture
def log(tmp_path, monkeypatch):
    for name in ("apt-get", "sudo"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{tmp_path}/log"\n')
        (tmp_path / name).chmod(0o755)
    (tmp_path / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "log"


def act_as(monkeypatch, *, user_id, has_terminal, answer):
    monkeypatch.setattr(os, "geteuid", lambda: user_id)
    monkeypatch.setattr(os, "isatty", lambda _: has_terminal)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))


def test_root_installs_only_what_is_missing_without_a_question(system_packages, log, monkeypatch):
    act_as(monkeypatch, user_id=0, has_terminal=True, answer="no\n")
    system_packages.provide(NEEDS)
    assert log.read_text().splitlines() == ["apt-get -q update", INSTALL]


def test_a_person_who_agrees_installs_through_sudo(system_packages, log, monkeypatch):
    act_as(monkeypatch, user_id=1000, has_terminal=True, answer="Y\n")
    system_packages.provide(NEEDS)
    assert log.read_text().splitlines()[-1] == f"sudo env DEBIAN_FRONTEND=noninteractive {INSTALL}"


@pytest.mark.parametrize(("has_terminal", "answer"), [(True, "\n"), (False, "y\n")])
def test_without_consent_the_command_is_named_and_not_run(
    system_packages, log, monkeypatch, has_terminal, answer
):
    act_as(monkeypatch, user_id=1000, has_terminal=has_terminal, answer=answer)
    with pytest.raises(system_packages.SetupError, match="apt-get install libabsent9"):
        system_packages.provide(NEEDS)
    assert not log.exists()
