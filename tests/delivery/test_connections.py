import json
import sys
from itertools import permutations

import pytest

from stillroom.core.errors import FormatError, NotFoundError, RefusedError
from stillroom.core.layout import SETTINGS_FILE
from tests.delivery.samples import RECIPES
from tests.repository import Repository

CLIENTS = ("claude", "cursor", "agents")
SECRET = "sk-very-private"
TREES = {
    "bare": {},
    "lived in": {
        SETTINGS_FILE: b'\xef\xbb\xbf# ours\r\nTargets = "" # none yet\r\n[guard]\r\nstrict = true',
        ".mcp.json": f'{{\n\t// db\n\t"mcpServers": {{"db": {{"key": "{SECRET}"}},}},\n}}'.encode(),
        ".cursor/mcp.json": b"{}",
        ".cursor/rules/mine.mdc": b"mine",
        "AGENTS.md": b"# Agents\r\n\r\nBe brief.",
    },
    "empty files": {SETTINGS_FILE: b"targets = []", ".mcp.json": b"", "AGENTS.md": b""},
}


def plant(repository, tree):
    for path, content in TREES[tree].items():
        repository.write(path, content)
    return repository.snapshot()


def entry_in(repository, path):
    return json.loads(repository.read(path))["mcpServers"]["stillroom"]


def connected(desk):
    return [client.id for client in desk.delivery.clients() if client.connected]


@pytest.mark.parametrize("tree", TREES)
def test_connecting_and_disconnecting_in_any_order_leaves_no_trace(desk, repository, tree):
    start = plant(repository, tree)
    for order in permutations(CLIENTS):
        for count, client in enumerate(CLIENTS):
            desk.recipes = RECIPES[:count]
            desk.connect(client)
        assert connected(desk) == list(CLIENTS)
        assert desk.drift() == []
        desk.recipes = RECIPES[1:]
        for client in order:
            desk.disconnect(client)
        assert repository.snapshot() == start


@pytest.mark.parametrize("tree", TREES)
def test_both_can_be_undone_and_redone(desk, repository, tree):
    start = plant(repository, tree)
    desk.recipes = RECIPES
    desk.connect(*CLIENTS)
    while_connected = repository.snapshot()
    desk.disconnect()
    steps = [(desk.undo, while_connected), (desk.undo, start)]
    for step, expected in [*steps, (desk.redo, while_connected), (desk.redo, start)]:
        step()
        assert repository.snapshot() == expected


def test_later_edits_survive_disconnecting(desk, repository):
    desk.connect(*CLIENTS)
    repository.write(SETTINGS_FILE, repository.read(SETTINGS_FILE) + "# mine\nstrict = true\n")
    repository.write("AGENTS.md", repository.read("AGENTS.md") + "Be brief.\n")
    servers = {"stillroom": {**entry_in(repository, ".mcp.json"), "env": {}}, "db": {}}
    repository.write(".mcp.json", json.dumps({"mcpServers": servers}))
    desk.disconnect()
    assert repository.read(SETTINGS_FILE) == "# mine\nstrict = true\n"
    assert repository.read("AGENTS.md") == "Be brief.\n"
    assert json.loads(repository.read(".mcp.json"))["mcpServers"].keys() == {"db", "stillroom"}


def test_blank_settings_do_not_stop_disconnecting(desk, repository):
    repository.write(SETTINGS_FILE, b"")
    desk.connect("agents")
    desk.disconnect()
    assert repository.snapshot() == {".stillroom": None}


def test_there_are_no_edits_when_there_is_nothing_to_do(desk):
    assert desk.delivery.disconnect(None).edits == ()
    desk.connect("Claude", "claude")
    assert desk.delivery.connect(["claude"]).edits == ()
    assert desk.delivery.disconnect(["cursor"]).edits == ()


def test_an_unknown_client_is_told_the_known_ones(desk):
    with pytest.raises(NotFoundError, match=r"'emacs'.*claude, cursor, agents"):
        desk.delivery.connect(["claude", "emacs"])


def test_the_persons_own_entry_stays_and_is_never_stored(desk, repository):
    own = {"command": "uvx", "args": ["stillroom", "mcp"], "env": {"KEY": SECRET}}
    repository.write(".mcp.json", json.dumps({"mcpServers": {"stillroom": own}}))
    start = repository.snapshot()
    assert "keeping the stillroom entry" in desk.delivery.connect(["claude"]).summary
    desk.connect("claude")
    assert entry_in(repository, ".mcp.json") == own
    desk.disconnect()
    assert repository.snapshot() == start
    for stored in desk.project.state_folder.glob("state.db*"):
        assert SECRET.encode() not in stored.read_bytes()


def test_a_teammates_setup_is_borrowed_and_given_back(
    desk, repository, open_desk, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/opt/teammate/python")
        desk.connect("claude")
    repository.write(".mcp.json", json.dumps(json.loads(repository.read(".mcp.json")), indent=3))
    repository.commit()
    repository.git("clone", ".", str(tmp_path / "clone"))
    clone = Repository(tmp_path / "clone")
    start, mine = clone.snapshot(), open_desk(clone.root)

    mine.connect("claude")
    assert entry_in(clone, ".mcp.json")["command"] == sys.executable
    mine.disconnect("claude")
    assert clone.snapshot() == start
    mine.disconnect("claude")
    assert not any(clone.snapshot().values())


def test_connecting_again_follows_a_moved_installation(desk, repository, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/opt/old/python")
        desk.connect("cursor")
    desk.connect("cursor")
    assert entry_in(repository, ".cursor/mcp.json")["command"] == sys.executable
    desk.disconnect()
    assert repository.snapshot() == {}


def test_a_connection_belongs_to_one_work_tree(desk, repository, open_desk, tmp_path):
    repository.commit()
    repository.git("worktree", "add", str(tmp_path / "other"))
    desk.connect("claude")
    assert connected(open_desk(tmp_path / "other")) == []


@pytest.mark.parametrize(
    ("path", "content", "error", "message"),
    [
        (".mcp.json", '{\n"a" 1}', FormatError, r"\.mcp\.json:2: .*not valid JSON"),
        ("AGENTS.md", "a\n<!-- stillroom:begin -->\n", FormatError, r"AGENTS\.md:2: .*marker"),
        (".cursor/rules/stillroom.mdc", "mine", RefusedError, "not written by Stillroom"),
        (".mcp.json/file", "mine", RefusedError, "not a file"),
    ],
)
def test_a_broken_or_foreign_file_stops_connecting(desk, repository, path, content, error, message):
    repository.write(path, content)
    start = repository.snapshot()
    with pytest.raises(error, match=message):
        desk.connect(*CLIENTS)
    assert repository.snapshot() == start
