"""What every test gets: a private home, a git that knows no one, and real repositories."""

import os
from contextlib import ExitStack

import pytest

from stillroom.workspace.workspace import Workspace
from tests.repository import Repository
from tests.samples import write_sample_project

_CLIENTS_VARIABLES = ("CLAUDE_PROJECT_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME")
_PROVIDERS_PREFIXES = ("OPENAI_", "ANTHROPIC_", "GOOGLE_", "GEMINI_", "OLLAMA_")

pytest_plugins = ["tests.agent.loopback", "tests.crash_reports"]


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in list(os.environ):
        if name.startswith(("GIT_", "XDG_", *_PROVIDERS_PREFIXES)) or name in _CLIENTS_VARIABLES:
            monkeypatch.delenv(name)
    (home / "runtime").mkdir(mode=0o700)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(home / "runtime"))
    monkeypatch.setenv("STILLROOM_HOME", str(home / "stillroom"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    # The person's own keyring is out of reach, as on a machine that has none.
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    return home


@pytest.fixture
def repository(tmp_path):
    """An empty git repository on the branch `main`."""
    return Repository.create(tmp_path / "project")


@pytest.fixture
def sample(repository):
    """A committed project that keeps one convention: see `tests/samples.py`."""
    write_sample_project(repository)
    return repository


@pytest.fixture
def open_workspace():
    """Opens workspaces, as often as a test restarts, and closes them at its end."""
    with ExitStack() as stack:
        yield lambda folder: stack.enter_context(Workspace(folder))


@pytest.fixture
def workspace(repository, open_workspace):
    return open_workspace(repository.root)
