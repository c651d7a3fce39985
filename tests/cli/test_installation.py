"""`desktop-entry`, and `uninstall`, which puts every file back as it was."""

import json
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from stillroom.bridge.listener import Listener
from stillroom.cli.main import run
from stillroom.core.actors import Door
from stillroom.core.platform.link import run_folder
from stillroom.core.platform.login_item import login_item
from stillroom.core.project import find_project
from stillroom.delivery.clients import known_clients
from stillroom.workspace.workspace import Workspace
from tests.repository import Repository

CLINE = ".cline/data/settings/cline_mcp_settings.json"
THEIR_SERVERS = b'{\r\n\t"mcpServers": {\r\n\t\t"db": {"command": "db"}\r\n\t}\r\n}'
RECIPE = "---\ntitle: Write plainly\n---\nUse short words.\n"


@pytest.fixture
def command(capsys):
    def run_json(*arguments, expect=0):
        assert run([*arguments, "--json"]) == expect
        return json.loads(capsys.readouterr().out)

    return run_json


def project_at(root):
    repository = Repository.create(root)
    repository.write(".stillroom/recipes/plain.md", RECIPE)
    repository.write(".mcp.json", THEIR_SERVERS)
    repository.write("CLAUDE.md", b"# Mine\r\n\r\nNo last newline")
    repository.commit()
    return repository


def connect(repository, *clients, globally=False):
    with Workspace(repository.root) as workspace:
        workspace.connections.connect(Door.TERMINAL, clients, globally=globally)


def files_in(home):
    files = (file for file in home.rglob("*") if file.is_file())
    return {file: file.read_bytes() for file in files if home / "stillroom" not in file.parents}


def places(report, kind):
    return [each["where"] for each in report[kind]]


def test_every_file_is_as_before_and_the_data_stays(tmp_path, private_home, command):
    first, second = project_at(tmp_path / "first 项目"), project_at(tmp_path / "second")
    first.git("worktree", "add", tmp_path / "linked")
    linked = Repository(tmp_path / "linked")
    Repository(private_home).write(CLINE, THEIR_SERVERS)

    def everything():
        return [each.snapshot() for each in (first, second, linked)], files_in(private_home)

    before = everything()
    connect(linked, "cursor")
    connect(first, *known_clients(), globally=True)
    connect(second, "claude", "cline", globally=True)
    command("desktop-entry")
    login_item().switch(True)
    Listener().close()
    installed = everything()

    planned = command("uninstall", "--dry-run")
    assert everything() == installed

    report = command("uninstall")
    assert everything() == before
    assert (report["left"], report["failed"]) == ([], [])
    assert sorted(places(report, "removed")) == sorted(places(planned, "removed"))
    assert {str(linked.root / ".cursor/mcp.json"), str(private_home / CLINE)} < set(
        places(report, "removed")
    )
    assert not Path(run_folder()).exists()
    assert command("uninstall")["removed"] == []

    command("-C", str(second.root), "undo")
    assert "stillroom" in second.read(".mcp.json")


def test_it_goes_on_past_a_project_that_fails(tmp_path, command):
    sound, broken = project_at(tmp_path / "sound"), project_at(tmp_path / "broken")
    before = sound.snapshot()
    connect(sound, "claude")
    connect(broken, "claude")
    broken.write(".mcp.json", "{ not JSON")

    [failure] = command("uninstall", expect=2)["failed"]

    assert failure["where"] == str(broken.root)
    assert ".mcp.json" in failure["why"]
    assert sound.snapshot() == before


def test_only_a_real_hand_edit_is_told_of_and_it_is_no_failure(tmp_path, private_home, command):
    untouched, edited = project_at(tmp_path / "untouched"), project_at(tmp_path / "edited")
    connect(untouched, "claude")
    connect(edited, "claude")
    edited.write(".claude/rules/stillroom.md", edited.read(".claude/rules/stillroom.md") + "Mine\n")
    for cache in list(private_home.glob("stillroom/projects/*/cache")):
        shutil.rmtree(cache)

    [note] = command("uninstall")["left"]

    assert note["where"] == str(edited.root)
    assert "Its text is kept in" in note["why"]


def test_a_clone_that_has_an_heir_is_not_missed(tmp_path, command):
    gone = project_at(tmp_path / "gone")
    gone.git("clone", ".", str(heir := tmp_path / "heir"))
    connect(gone, "claude")
    earlier = find_project(gone.root).id
    shutil.rmtree(gone.root)
    command("-C", str(heir), "adopt", earlier)

    assert command("uninstall", "--dry-run")["left"] == []


def test_a_deleted_project_leaves_no_global_entry(tmp_path, private_home, command):
    settings = Repository(private_home).write(CLINE, THEIR_SERVERS)
    settings.chmod(0o640)
    project = project_at(tmp_path / "gone")
    connect(project, "cline", globally=True)
    shutil.rmtree(project.root)

    report = command("uninstall")

    assert (settings.read_bytes(), settings.stat().st_mode & 0o777) == (THEIR_SERVERS, 0o640)
    assert places(report, "left") == [str(project.root)]


def test_what_is_the_persons_or_the_teams_is_left_and_named(tmp_path, command):
    origin = project_at(tmp_path / "origin")
    connect(origin, "agents")
    origin.commit()
    origin.git("clone", ".", tmp_path / "clone")
    clone = Repository(tmp_path / "clone")
    connect(clone, "agents", "claude")
    servers = json.loads(clone.read(".mcp.json"))
    servers["mcpServers"]["stillroom"]["env"]["MINE"] = "1"
    edited = clone.write(".mcp.json", json.dumps(servers))
    hook = clone.write(".git/hooks/pre-commit", "stillroom guard --staged\n")

    report = command("uninstall")

    assert set(places(report, "left")) == set(map(str, (clone.root, edited, hook)))
    assert json.loads(clone.read(".mcp.json")) == servers
    assert "Write plainly" in clone.read("AGENTS.md")


def test_nothing_is_removed_under_a_running_app(command):
    files = command("desktop-entry")["files"]
    with closing(Listener()):
        assert command("uninstall", expect=2)["error"] == "Stillroom is running."
    assert all(Path(file).exists() for file in files)


def test_the_desktop_entry_is_valid_and_finds_its_icon(command):
    icon, entry = map(Path, command("desktop-entry")["files"])

    assert f"\nIcon={icon.stem}\n" in entry.read_text()
    assert "-m stillroom app\n" in entry.read_text()
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True)
    assert (checked.returncode, checked.stdout) == (0, b"")
