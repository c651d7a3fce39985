import json
import re
from pathlib import Path

import pytest

from tests.repository import Repository
from tests.samples import PERSON, suggest, write_recipe

CLAUDE_RULES = ".claude/rules/stillroom.md"
END = "<!-- stillroom:end -->"


@pytest.fixture
def connected(sample, workspace):
    write_recipe(workspace, "Alpha")
    workspace.connections.connect(PERSON, ["claude", "agents"])
    return sample


@pytest.fixture
def clone(connected, tmp_path):
    connected.commit()
    connected.git("clone", ".", str(tmp_path / "clone"))
    return Repository(tmp_path / "clone")


def test_a_clone_pushes_nothing_to_an_agent_until_the_person_asks(clone, open_workspace):
    clone.write(".stillroom/recipes/planted.md", "# Planted")
    workspace = open_workspace(clone.root)
    outcome = workspace.knowledge.retire(PERSON, "alpha")
    workspace.history.undo(PERSON)
    workspace.connections.disconnect(PERSON, ["claude"])
    assert "stillroom deliver" in outcome.warnings[0]
    assert "Planted" not in clone.read("AGENTS.md")
    workspace.rendering.deliver()
    assert "Planted" in clone.read("AGENTS.md")


def test_a_teams_client_gets_its_file_back_when_the_one_it_borrowed_from_goes(
    repository, workspace
):
    repository.write(".stillroom/settings.toml", 'targets = ["cursor"]\n')
    workspace.rendering.deliver()
    before = repository.snapshot()
    workspace.connections.connect(PERSON, ["codex"])
    assert not (repository.root / ".cursor/rules").exists()
    workspace.connections.disconnect(PERSON, ["codex"])
    assert repository.snapshot() == before


def test_disconnecting_in_a_clone_can_be_undone(clone, open_workspace):
    before = clone.snapshot()
    workspace = open_workspace(clone.root)
    outcome = workspace.connections.disconnect(PERSON, None)
    assert (outcome.operation.summary, outcome.warnings) == (
        "Disconnect Claude Code, AGENTS.md",
        (),
    )
    workspace.history.undo(PERSON)
    assert clone.snapshot() == before


@pytest.mark.parametrize("path", ["AGENTS.md", CLAUDE_RULES])
def test_text_typed_into_a_rule_file_is_kept(connected, workspace, path):
    connected.write(path, connected.read(path).replace("- **Alpha", "- My own\n- **Alpha").encode())
    workspace.inbox.later(PERSON, [suggest(workspace).id])
    assert "My own" in connected.read(path)

    [warning] = workspace.knowledge.retire(PERSON, "alpha").warnings

    assert "My own" in Path(re.search(r"kept in (.*)\. To", warning)[1]).read_text()
    assert workspace.history.undo(PERSON).warnings == ()


def test_a_broken_recipe_is_never_dropped_in_silence(connected, workspace):
    write_recipe(workspace, "Beta")
    connected.write(".stillroom/recipes/alpha.md", "---\ndo: `oops`\n---\n")
    [warning] = workspace.knowledge.retire(PERSON, "beta").warnings
    assert "alpha.md:2" in warning
    assert workspace.rendering.deliver() == ([], [warning])


def test_one_clients_broken_file_holds_back_no_other(connected, workspace):
    connected.write("AGENTS.md", connected.read("AGENTS.md").replace(END, "").encode())
    [warning] = workspace.knowledge.retire(PERSON, "alpha").warnings
    assert "AGENTS.md" in warning
    assert "Alpha" not in connected.read(CLAUDE_RULES)


def test_an_entry_that_the_person_added_to_is_theirs(connected, workspace):
    config = json.loads(connected.read(".mcp.json"))
    config["mcpServers"]["stillroom"]["env"] = {"KEY": "their-own-value"}
    connected.write(".mcp.json", json.dumps(config))
    workspace.connections.disconnect(PERSON, None)
    stored = [file for file in workspace.project.state_folder.rglob("*") if file.is_file()]
    assert "their-own-value" in connected.read(".mcp.json")
    assert not any(b"their-own-value" in file.read_bytes() for file in stored)


def test_two_clients_may_share_one_linked_configuration(sample, workspace):
    sample.write(".mcp.json", '{"mcpServers": {}}\n')
    (sample.root / ".cursor").mkdir()
    (sample.root / ".cursor/mcp.json").symlink_to("../.mcp.json")
    before = sample.snapshot()
    workspace.connections.connect(PERSON, ["claude", "cursor"])
    assert "workspaceFolder" not in sample.read(".mcp.json")
    workspace.connections.disconnect(PERSON, None)
    assert sample.snapshot() == before


def test_a_client_is_not_connected_on_a_branch_without_its_target(connected, workspace):
    connected.git("switch", "--create", "feature")
    connected.commit()
    connected.git("switch", "main")
    assert not any(client.connected for client in workspace.connections.clients())
    workspace.connections.connect(PERSON, ["agents"])
    assert END in connected.read("AGENTS.md")
