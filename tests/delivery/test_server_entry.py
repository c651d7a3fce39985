"""The commands that `connect` writes, started as an IDE starts them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from stillroom.core.actors import Door
from stillroom.delivery.clients import known_clients
from tests.program import call_tools
from tests.repository import Repository


@pytest.fixture
def connected(open_workspace, tmp_path, monkeypatch):
    """Connects a client of a project, with an installation whose path has a space and a quote."""
    project = Repository.create(tmp_path / "my project")
    project.write(".stillroom/recipes/pnpm.md", "# Use pnpm\n")
    (tmp_path / "Ann's tools").symlink_to(sys.prefix)
    python = tmp_path / "Ann's tools" / Path(sys.executable).relative_to(sys.prefix)

    def connect(client):
        connections = open_workspace(project.root).connections
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", str(python))
            connections.connect(Door.TERMINAL, [client])
            assert connections.connect(Door.TERMINAL, [client]).operation is None
        return project.root, connections.set_up(client)

    return connect


@pytest.mark.parametrize("client", ["claude", "codex", "trae"])
def test_the_entry_serves_its_project(connected, tmp_path, private_home, client):
    root, set_up = connected(client)
    [server] = set_up.servers
    assert (" " in server.command[0]) == (client != "trae")

    elsewhere = Repository.create(tmp_path / "elsewhere")
    elsewhere.write("stillroom.py", "raise SystemExit('imported from the current folder')")
    variables = {"PATH": os.defpath, "PYTHONPATH": str(elsewhere.root), **server.env}
    if client == "claude":
        variables["CLAUDE_PROJECT_DIR"] = str(root)
    assert variables["STILLROOM_HOME"] == str(private_home / "stillroom")
    [found] = call_tools(
        root if client == "codex" else elsewhere.root,
        ("search", {"query": "pnpm"}),
        command=server.command,
        env=variables,
    )
    assert [result["id"] for result in found.structured_content["results"]] == ["pnpm"]


@pytest.mark.parametrize("client", ["claude", "gemini"])
def test_the_hook_runs_in_a_bare_shell(connected, private_home, client):
    root, set_up = connected(client)
    assert {hook.event for hook in set_up.hooks} == set(known_clients()[client].hooks.events)
    [command] = {hook.command for hook in set_up.hooks}
    payload = {"hook_event_name": "SessionStart", "session_id": "s", "cwd": str(root)}
    result = subprocess.run(
        command,
        shell=True,
        cwd=root,
        env={"HOME": str(private_home), "PATH": os.defpath},
        input=json.dumps(payload),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "Use pnpm" in result.stdout


def test_a_bundle_takes_over_from_python_and_python_from_a_bundle(
    workspace, repository, monkeypatch
):
    def connect():
        workspace.connections.connect(Door.TERMINAL, ["claude"])
        return repository.mcp_command(".mcp.json"), repository.read(".claude/settings.local.json")

    from_python = connect()
    with monkeypatch.context() as patch:
        patch.setattr("stillroom.core.children.IS_BUNDLE", True)
        patch.setattr(sys, "executable", "/opt/my tools/stillroom")
        server, hooks = connect()
    assert server == ["/opt/my tools/stillroom", "mcp"]
    assert "'/opt/my tools/stillroom' hook claude" in hooks
    assert connect() == from_python
