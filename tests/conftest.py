"""What every test gets: a private home, a git that knows no one, and real repositories."""

import os

import pytest

from tests.repository import Repository


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(("GIT_", "XDG_")) or name == "CLAUDE_PROJECT_DIR":
            monkeypatch.delenv(name)
    (home / "runtime").mkdir(mode=0o700)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(home / "runtime"))
    monkeypatch.setenv("STILLROOM_HOME", str(home / "stillroom"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    return home


@pytest.fixture
def repository(tmp_path):
    """An empty git repository on the branch `main`."""
    return Repository.create(tmp_path / "project")
