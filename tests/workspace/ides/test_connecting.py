import json
import sys

import pytest

from stillroom.core.errors import RefusedError
from stillroom.delivery.clients import client_announced_as, known_clients
from tests.program import stillroom, stillroom_json
from tests.samples import PERSON, write_recipe

CLINE = ".cline/data/settings/cline_mcp_settings.json"
LOCAL = ".claude/settings.local.json"


def changed(before, after):
    return {path for path, content in before.items() ^ after.items() if content is not None}


def test_a_preview_names_each_write_and_makes_none(sample, workspace):
    write_recipe(workspace, "Alpha")
    sample.write(".mcp.json", '{"mcpServers": {"db": {"key": "hunter2"}}}')
    connections, clients = workspace.connections, list(known_clients())
    for preview, act, chosen in [
        (connections.preview_connect, connections.connect, clients),
        (connections.preview_disconnect, connections.disconnect, ["claude", "codex", "agents"]),
        (connections.preview_disconnect, connections.disconnect, None),
    ]:
        before = sample.snapshot()
        diffs = preview(chosen).diffs
        assert sample.snapshot() == before
        assert "hunter2" not in str(diffs)
        act(PERSON, chosen)
        assert {diff.path for diff in diffs} == changed(before, sample.snapshot())


def test_the_command_line_previews(repository):
    assert '+  "command"' in stillroom(repository.root, "connect", "qoder", "--dry-run").stdout
    preview = stillroom_json(repository.root, "connect", "cline", "--global", "--dry-run")
    assert f"~/{CLINE}" in [diff["path"] for diff in preview["diffs"]]
    assert repository.snapshot() == {}


def test_a_global_file_is_written_only_on_request(workspace, private_home):
    file, connections = private_home / CLINE, workspace.connections
    connections.connect(PERSON, ["cline"])
    assert not (private_home / ".cline").exists()
    assert "--global" in connections.set_up("cline").faults[0]

    connections.connect(PERSON, ["cline"], globally=True)
    assert connections.set_up("cline").faults == ()
    workspace.history.undo(PERSON)
    assert not (private_home / ".cline").exists()

    workspace.history.redo(PERSON)
    config = json.loads(file.read_text())
    config["mcpServers"]["stillroom"]["autoApprove"] = ["prime"]
    config["mcpServers"]["db"] = {}
    file.write_text(json.dumps(config))
    connections.disconnect(PERSON, None)
    assert json.loads(file.read_text()) == {"mcpServers": {"db": {}}}
    with pytest.raises(RefusedError, match="Leave out --global"):
        connections.connect(PERSON, ["claude"], globally=True)


def test_clients_that_share_an_entry_keep_it_until_the_last_leaves(repository, workspace):
    workspace.connections.connect(PERSON, ["claude"])
    workspace.connections.connect(PERSON, ["qoder"])
    workspace.connections.disconnect(PERSON, ["claude"])
    assert workspace.connections.set_up("qoder").servers
    workspace.connections.disconnect(PERSON, ["qoder"])
    assert repository.snapshot() == {}


@pytest.mark.parametrize("ignored", [True, False])
def test_git_never_sees_the_local_file(repository, workspace, ignored):
    if ignored:
        repository.write(".gitignore", "*.local.json\n")
    workspace.connections.connect(PERSON, ["claude"])
    status = repository.git("status", "--short", "-uall", ".claude")
    assert status == "?? .claude/rules/stillroom.md\n"
    assert (repository.root / ".claude/.gitignore").exists() != ignored


def test_a_hook_that_the_person_set_up_is_not_doubled(repository, workspace):
    own = {"hooks": {"Stop": [{"hooks": [{"command": "KEY=hunter2 uvx stillroom hook claude"}]}]}}
    repository.write(LOCAL, json.dumps(own))
    outcome = workspace.connections.connect(PERSON, ["claude"])
    assert "keeping the stillroom hooks" in outcome.operation.summary
    workspace.connections.disconnect(PERSON, None)
    assert json.loads(repository.read(LOCAL)) == own


def test_the_set_up_is_read_from_the_files(repository, workspace, monkeypatch):
    connections = workspace.connections
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/old/python")
        connections.connect(PERSON, ["cursor"])
    set_up = connections.set_up("cursor")
    assert set_up.servers[0].command[0] == "/old/python"
    assert str(repository.root) in set_up.servers[0].command
    assert not any(each.is_current for each in (*set_up.servers, *set_up.hooks))

    repository.write(".cursor/mcp.json", "{}")
    (repository.root / ".cursor/rules/stillroom.mdc").unlink()
    assert "stillroom connect cursor" in connections.set_up("cursor").faults[0]
    connections.connect(PERSON, ["cursor"])
    set_up = connections.set_up("cursor")
    assert [each.is_current for each in (*set_up.servers, *set_up.hooks)] == [True] * 6

    (repository.root / ".cursor/rules/stillroom.mdc").unlink()
    assert connections.connect(PERSON, ["cursor"]).paths == (".cursor/rules/stillroom.mdc",)


@pytest.mark.parametrize(
    ("client", "path", "content", "warning"),
    [
        ("codex", "AGENTS.override.md", "Mine.", "in place of AGENTS.md"),
        ("codex", "AGENTS.md", "Long.\n" * 6000, "first 32 KiB"),
        ("gemini", ".gemini/settings.json", '{"context": {"fileName": "X.md"}}', "not GEMINI.md"),
    ],
    ids=["hidden", "cut", "renamed"],
)
def test_a_block_that_would_go_unread_is_warned_of(
    repository, workspace, client, path, content, warning
):
    repository.write(path, content)
    assert warning in workspace.connections.connect(PERSON, [client]).warnings[0]


def test_a_client_is_installed_if_its_folder_or_program_is(workspace, private_home, monkeypatch):
    (private_home / ".vscode/extensions/saoudrizwan.claude-dev-3.1").mkdir(parents=True)
    (private_home / "codex").touch(mode=0o700)
    monkeypatch.setenv("PATH", str(private_home))
    installed = [client.id for client in workspace.connections.clients() if client.installed]
    assert installed == ["codex", "cline"]


def test_a_client_is_known_by_the_name_that_it_announces(workspace):
    names = {
        "claude-code": "claude",
        "cursor-vscode": "cursor",
        "Visual Studio Code - Insiders": "copilot",
        "codex-mcp-client": "codex",
        "gemini-cli-mcp-client": "gemini",
        "Cline": "cline",
        "claude": "claude",
        "claude-ai": None,
    }
    assert {name: getattr(client_announced_as(name), "id", None) for name in names} == names
