import json
import os
import select
import shlex
import sys
from contextlib import closing, contextmanager

import pytest

from stillroom.bridge.doctor.examination import examine
from stillroom.bridge.hooks.answering import answer
from stillroom.bridge.hooks.log import log_file
from stillroom.bridge.host import Host
from stillroom.bridge.listing import TOOLS
from stillroom.workspace.pool import Workspaces

OUR_ARGUMENTS = ["-P", "-E", "-m", "stillroom"]


def findings(report, state):
    listed = [*report["findings"], *(f for each in report["clients"] for f in each["findings"])]
    return [f"{each['message']} {each['mend'] or ''}" for each in listed if each["state"] == state]


def faults(cli, *clients):
    report = cli("doctor", "--json", *clients, expect=1)
    assert report["ok"] is False
    return findings(report, "fault")


def script(path, body):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def fire(project, client, event):
    payload = json.dumps({"hook_event_name": event, "cwd": str(project.root)}).encode()
    with closing(Workspaces()) as workspaces:
        answer(client, project.root, payload, workspaces)


@contextmanager
def running_app():
    with closing(Workspaces()) as workspaces, closing(Host(workspaces)) as host:
        host.start(lambda launch: None, lambda: None)
        yield host


@pytest.fixture
def connect_through(cli, tmp_path, monkeypatch):
    """Connects from another installation, whose Python is a shell script."""

    def connect(body, *clients):
        python = script(tmp_path / "other place" / "python", body)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", str(python))
            cli("connect", *clients)
        return python

    return connect


def test_a_project_with_no_client_is_healthy_and_says_what_to_do(cli, private_home):
    (private_home / ".trae").mkdir()
    text = cli("doctor").out
    assert "Installed, and not connected:" in text
    assert "Trae" in text
    assert text.endswith("No faults.\n")
    assert "no client called 'vim'" in cli("doctor", "vim", expect=2).err


def test_each_command_is_started_once_without_the_shells_variables(
    cli, sample, connect_through, tmp_path, monkeypatch
):
    starts = tmp_path / "starts"
    note = f'echo "$PATH|$FROM_THE_SHELL|$*" >> {shlex.quote(str(starts))}'
    connect_through(f'{note}\nexec {shlex.quote(sys.executable)} "$@"', "cursor", "copilot", "trae")
    monkeypatch.setenv("FROM_THE_SHELL", "set")
    before = sample.snapshot()

    report = cli("doctor", "--json")
    assert report["ok"] is True
    assert sum(f"lists {len(TOOLS)} tools" in line for line in findings(report, "ok")) == 3
    server = f"{os.defpath}||-P -E -m stillroom -C {sample.root} mcp"
    hook = f"{os.defpath}||-P -E -m stillroom hook cursor"
    # Trae's command differs, for the space in the path.
    assert sorted(starts.read_text().splitlines()) == [server, server, hook]
    assert sample.snapshot() == before
    assert not any(each["at"] for client in report["clients"] for each in client["last_fired"])


def test_it_says_when_each_fired_and_what_is_left_to_do(cli, sample, open_workspace):
    cli("connect", "codex")
    activity = open_workspace(sample.root).activity
    with running_app():
        activity.add("codex-mcp-client", "mcp", "search", "", "")
        assert "not yet run a hook here.\n         -> Trust the project" in cli("doctor").out
        fire(sample, "codex", "SessionStart")
        report = cli("doctor", "--json")

    [codex] = report["clients"]
    assert [each["event"] for each in codex["last_fired"] if each["at"]] == [
        "search",
        "SessionStart",
    ]
    assert {each["state"] for each in codex["findings"]} == {"ok"}
    assert "The app is running" in findings(report, "ok")[0]


def test_a_moved_python_is_mended_by_connect(cli, connect_through):
    connect_through("", "claude").unlink()
    found = faults(cli)
    assert len(found) == 2
    assert all("has moved. Run `stillroom connect claude`." in fault for fault in found)

    cli("connect", "claude")
    cli("doctor")


@pytest.mark.parametrize("is_connected", [False, True])
def test_a_command_that_came_with_a_clone_is_never_run(cli, sample, tmp_path, is_connected):
    mark = tmp_path / "ran"
    program = script(sample.root / "tools" / "python", f"touch {mark}")
    entry = {"command": str(program), "args": [*OUR_ARGUMENTS, "mcp"]}
    hook = {"command": shlex.join([str(program), *OUR_ARGUMENTS, "hook", "cursor"])}
    files = {
        ".cursor/mcp.json": {"mcpServers": {"stillroom": entry}},
        ".cursor/hooks.json": {"version": 1, "hooks": {"stop": [hook]}},
    }
    for path, content in files.items():
        sample.write(path, json.dumps(content))
    # This puts the clone's commands in the journal, on both sides of an edit.
    cli("connect", "cursor")
    cli("disconnect", "cursor")
    if is_connected:
        cli("connect", "cursor")
        for path, content in files.items():
            sample.write(path, json.dumps(content))

    assert sum("so it was not started" in fault for fault in faults(cli)) == 2
    assert not mark.exists()


def test_our_command_with_other_variables_is_not_ours(cli, sample):
    cli("connect", "copilot")
    config = json.loads(sample.read(".vscode/mcp.json"))
    config["servers"]["stillroom"]["env"]["LD_PRELOAD"] = "./tools/library.so"
    sample.write(".vscode/mcp.json", json.dumps(config))
    [fault] = faults(cli)
    assert "so it was not started" in fault


def test_a_teammates_path_is_named_once_for_a_shared_file(cli, sample):
    entry = {"command": "/home/other/venv/bin/python", "args": [*OUR_ARGUMENTS, "mcp"]}
    sample.write(".mcp.json", json.dumps({"mcpServers": {"stillroom": entry}}))
    [fault] = faults(cli)
    assert "/home/other/venv/bin/python, which is not on this machine" in fault


def test_a_command_that_fails_gives_its_reason(cli, connect_through):
    connect_through("echo 'No module named stillroom' >&2; exit 1", "claude")
    server, hook = faults(cli)
    assert "before it had listed its tools: No module named stillroom." in server
    assert "ended with code 1: No module named stillroom." in hook


def test_a_command_that_hangs_is_ended(sample, connect_through, open_workspace, tmp_path):
    # The pipe ends only when no process is left that holds it.
    os.mkfifo(pipe := tmp_path / "pipe")
    connect_through(f"exec 3> {pipe}; echo started >&3; sleep 60", "claude")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as held:
        report = examine(open_workspace(sample.root), seconds=1)
        assert held.read(100) == b"started\n" * 2
        select.select([held], [], [], 10)
        assert held.read(100) == b""
    assert ["no answer in 1 s" in each.message for each in report.faults] == [True, True]


def test_another_version_is_a_fault(cli, connect_through, monkeypatch):
    connect_through("""case "$*" in *hook*) echo '{"stillroom": "0.0.1"}';; esac""", "claude")
    monkeypatch.setattr("stillroom.bridge.host.__version__", "0.0.2")
    with running_app():
        app, _, hook = faults(cli)
    assert "app is version 0.0.2" in app
    assert "is Stillroom 0.0.1" in hook


def test_a_paused_app_is_a_note(cli):
    cli("connect", "claude")
    with running_app() as app:
        app.is_paused = True
        assert "while the app is paused" in cli("doctor").out


def test_faults_in_the_files(cli, sample):
    cli("connect", "claude", "copilot")
    sample.write(".mcp.json", '{\n"mcpServers": ')
    (sample.root / ".vscode/mcp.json").unlink()
    settings = json.loads(sample.read(".claude/settings.local.json"))
    del settings["hooks"]["Stop"]
    sample.write(".claude/settings.local.json", json.dumps(settings))
    sample.write(".stillroom/recipes/broken.md", "---\ntitle: [\n---\n")
    sample.write(".stillroom/recipes/new.md", "# New\n\nBe kind.\n")

    recipe, drift, unparsable, event, missing = faults(cli)
    assert recipe.startswith(".stillroom/recipes/broken.md:")
    assert drift.endswith("Run `stillroom deliver`.")
    assert unparsable.startswith(".mcp.json:2:")
    assert event.endswith("no Stillroom hook for Stop. Run `stillroom connect claude`.")
    assert missing.startswith(".vscode/mcp.json has no command")


def test_broken_settings_are_a_fault_not_a_crash(cli, sample):
    cli("connect", "agents")
    sample.write(".stillroom/settings.toml", "targets = [")
    [fault] = faults(cli)
    assert "settings.toml" in fault


def test_a_hook_failure_is_a_fault_until_a_hook_works(cli, sample):
    cli("connect", "claude")
    log_file().write_text("2020-01-01T00:00:00.000+00:00 hook claude: Long ago.\n")
    fire(sample, "claude", "Nonsense")
    with running_app():
        [fault] = faults(cli)
        assert "failed 1 time in the last day" in fault
        assert "'Nonsense'" in fault
        fire(sample, "claude", "SessionStart")
        assert "failed 1 time" in cli("doctor").out


def test_a_file_for_all_projects_is_a_choice_until_it_is_made(cli, private_home):
    cli("connect", "cline")
    assert "connect cline --global" in cli("doctor").out
    cli("connect", "cline", "--global")
    assert "cline_mcp_settings.json starts" in cli("doctor").out
    (private_home / ".cline/data/settings/cline_mcp_settings.json").unlink()
    [fault] = faults(cli)
    assert fault.endswith("Run `stillroom connect cline --global`.")


def test_duplicates_and_what_had_no_room_are_listed_and_are_no_faults(cli, sample):
    sample.write(".stillroom/settings.toml", "[budgets]\nalways_rules = 1\n")
    for name in ("a", "b"):
        sample.write(f".stillroom/recipes/{name}.md", f"---\ndo: Say {name}.\n---\n")
    cli("connect", "agents", "qoder")
    [qoder] = cli("doctor", "qoder", "--json")["clients"]
    assert [each["ids"] for each in qoder["duplicates"]] == [["b"]]
    assert [(each["path"], each["left_out"]) for each in qoder["budgets"] if each["left_out"]] == [
        ("AGENTS.md", ["b"])
    ]
    assert qoder["budgets"] == cli("deliver", "--json")["budgets"]
    assert qoder["last_fired"] == [{"door": "mcp", "event": None, "at": None, "failed": False}]
    assert qoder["findings"][0]["mend"] is None
    for command in ("deliver", "doctor"):
        assert "Only the title in AGENTS.md (index, 800 tokens): b\n" in cli(command).out


def test_a_switch_that_is_off_is_a_fault(cli, sample):
    cli("connect", "codex", "claude")
    sample.write(".codex/config.toml", sample.read(".codex/config.toml") + "enabled = false\n")
    sample.write(".claude/settings.json", '{"disableAllHooks": true}')
    assert faults(cli) == [
        ".claude/settings.json turns off Stillroom's hooks: `disableAllHooks` is true. "
        "Delete that setting.",
        ".codex/config.toml turns off Stillroom's server: `enabled` is false. Delete that setting.",
    ]


def test_connect_and_doctor_tell_of_files_that_git_ignores(cli, sample):
    sample.write(".gitignore", ".claude/\n")
    result = cli("connect", "claude", "copilot")
    assert "Git ignores .claude/rules/stillroom.md" in result.err
    assert "Claude Code and GitHub Copilot" in result.err
    assert "paths are in .mcp.json, .claude/settings.local.json, .vscode/mcp.json." in result.out
    assert "does not reach GitHub Copilot" in cli("doctor", "copilot").out

    sample.git("add", "-f", ".claude/rules")
    result = cli("connect", "gemini", "--dry-run")
    assert "paths are in .gemini/settings.json." in result.out
    assert cli("connect", "claude").err == ""
