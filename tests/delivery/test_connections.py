import json
import sys
from random import Random

import pytest

from stillroom.core.errors import FormatError, NotFoundError, RefusedError
from stillroom.core.layout import SETTINGS_FILE
from stillroom.delivery.clients import known_clients
from tests.delivery.samples import RECIPES
from tests.repository import Repository

CLIENTS = tuple(known_clients())
SECRET = "sk-very-private"
TREES = {
    "bare": {},
    "lived in": {
        SETTINGS_FILE: b'\xef\xbb\xbf# ours\r\nTargets = "" # none yet\r\n[guard]\r\nstrict = true',
        ".mcp.json": f'{{\n\t// db\n\t"mcpServers": {{"db": {{"key": "{SECRET}"}},}},\n}}'.encode(),
        ".cursor/mcp.json": b"{}",
        ".cursor/hooks.json": b'{"version": 1, "hooks": {"stop": [{"command": "mine"}]}}',
        ".claude/settings.local.json": b'{\r\n  "hooks": {"Stop": [], "Setup": [ ]}\r\n}',
        ".claude/.gitignore": b"cache",
        ".codex/config.toml": f'model = "m"\n[mcp_servers.db]\nkey = "{SECRET}" # db'.encode(),
        ".gemini/settings.json": b'{ "ui": {} } // mine',
        ".vscode/mcp.json": b'{"inputs": [], "servers": {}}',
        ".clinerules": b"Be kind.",
        ".windsurf/rules/mine.md": b"mine",
        ".cursor/rules/mine.mdc": b"mine",
        "AGENTS.md": b"# Agents\r\n\r\nBe brief.",
    },
    "empty files": {
        SETTINGS_FILE: b"targets = []",
        **dict.fromkeys([".mcp.json", ".gemini/settings.json", ".codex/config.toml"], b""),
        **dict.fromkeys([".cursor/hooks.json", ".claude/.gitignore", "AGENTS.md"], b""),
    },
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
    random = Random(tree)
    for count, client in enumerate(random.sample(CLIENTS, len(CLIENTS))):
        desk.recipes = RECIPES[:count]
        desk.connect(client)
    assert connected(desk) == list(CLIENTS)
    assert desk.drift() == []
    desk.recipes = RECIPES[1:]
    for client in random.sample(CLIENTS, len(CLIENTS)):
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
    desk.connect("claude", "cursor", "agents")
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
    with pytest.raises(NotFoundError, match=r"'emacs'.*claude, cursor, copilot"):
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
        (".claude/rules/stillroom.md", "mine", RefusedError, "not written by Stillroom"),
        (".codex/config.toml", "a = 1\nb =", FormatError, r"config\.toml:2: .*not valid TOML"),
        (".codex/config.toml", "mcp_servers = {}", FormatError, "cannot edit safely"),
        (".codex/hooks.json", '{"hooks": {\n"Stop": {}}}', FormatError, '"Stop" must be a list'),
        (SETTINGS_FILE, "[budgets]\nalways_token = 1", FormatError, "mean `always_tokens`"),
        (SETTINGS_FILE, "[budgets]\nalways_tokens = -1", FormatError, "whole number"),
        (".mcp.json/file", "mine", RefusedError, "not a file"),
    ],
)
def test_a_broken_or_foreign_file_stops_connecting(desk, repository, path, content, error, message):
    repository.write(path, content)
    start = repository.snapshot()
    with pytest.raises(error, match=message):
        desk.delivery.connect(CLIENTS)
    assert repository.snapshot() == start


def test_a_wrapper_around_our_command_is_the_persons(desk, repository):
    ours = ["python", "-P", "-E", "-m", "stillroom"]
    server = {"command": "vault", "args": ["--token", SECRET, "--", *ours, "mcp"]}
    hook = {"type": "command", "command": f"notify {SECRET} && {' '.join(ours)} hook claude"}
    files = {
        ".mcp.json": json.dumps({"mcpServers": {"stillroom": server}}),
        ".claude/settings.local.json": json.dumps({"hooks": {"Stop": [{"hooks": [hook]}]}}),
    }
    for path, text in files.items():
        repository.write(path, text)
    desk.connect("claude")
    assert {path: repository.read(path) for path in files} == files
    assert SECRET not in str(desk.database.run("SELECT edit FROM edits"))


def test_connecting_again_keeps_a_changed_timeout(desk, repository, monkeypatch):
    desk.connect("codex")
    hooks = repository.read(".codex/hooks.json").replace('"timeout": 30', '"timeout": 99')
    repository.write(".codex/hooks.json", hooks)
    moved = hooks.replace(sys.executable, "/moved/python")
    monkeypatch.setattr(sys, "executable", "/moved/python")
    desk.connect("codex")
    assert repository.read(".codex/hooks.json") == moved != hooks


def test_a_local_file_that_outlives_the_connection_stays_out_of_git(desk, repository):
    desk.connect("claude")
    local = json.loads(repository.read(".claude/settings.local.json"))
    repository.write(".claude/settings.local.json", json.dumps({**local, "env": {"KEY": SECRET}}))
    desk.disconnect("claude")
    assert json.loads(repository.read(".claude/settings.local.json")) == {"env": {"KEY": SECRET}}
    assert repository.git("status", "--short") == ""
