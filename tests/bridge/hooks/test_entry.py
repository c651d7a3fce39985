import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from stillroom import __version__
from stillroom.bridge.hooks import answering, log
from stillroom.bridge.host import Host
from stillroom.bridge.listener import Listener
from tests.bridge.hooks.agent import module, named
from tests.program import STILLROOM

IMPATIENT = (
    sys.executable,
    "-c",
    "from stillroom.bridge.hooks import entry; entry.APP_SECONDS = 0.5\n"
    "from stillroom.__main__ import main; main()",
)


def hook(folder, payload, *arguments, program=STILLROOM):
    result = subprocess.run(
        [*program, "hook", *arguments], cwd=folder, input=payload, capture_output=True
    )
    assert result.returncode == 0
    return result


def edit_payload(project, name="legacy"):
    file = project.write(f"shop/{name}.py", module(name))
    fields = {"hook_event_name": "PostToolUse", "tool_input": {"file_path": str(file)}}
    return json.dumps({**fields, "tool_response": {"content": "x" * 5_000_000}}).encode()


@pytest.fixture
def app(workspaces):
    with closing(Host(workspaces)) as host:
        host.start(print, print)
        yield host


def test_with_the_app_a_hook_imports_next_to_nothing(project, app):
    traced = (sys.executable, "-X", "importtime", "-m", "stillroom")
    result = hook(project.root, edit_payload(project), "claude", program=traced)
    assert named(json.loads(result.stdout)) == ["legacy"]
    imported = {line.split()[-1] for line in result.stderr.decode().splitlines()}
    assert "stillroom.bridge.link" in imported
    assert imported.isdisjoint({"json", "re", "pathlib", "typing", "stillroom.core.errors"})

    app.is_paused = True
    assert hook(project.root, edit_payload(project, "other"), "claude").stdout == b""


@pytest.mark.parametrize("options", [["--bad"], ["--bad", "value"], ["-C"]])
def test_a_usage_error_before_the_command_is_logged(project, options):
    assert hook(project.root, b"{}", "claude", program=(*STILLROOM, *options)).stdout == b""
    assert options[0] in log.log_file().read_text()


def test_shared_options_may_stand_before_the_command(project, tmp_path):
    program = (*STILLROOM, "--json", "-C", str(project.root))
    result = hook(tmp_path, edit_payload(project), "claude", program=program)
    assert named(json.loads(result.stdout)) == ["legacy"]
    # As a word to look up, it starts no hook.
    assert subprocess.run([*program, "show", "hook"], capture_output=True).returncode == 2


def test_hooks_that_fire_at_once_without_the_app_are_all_answered(project):
    def fire(name):
        payload = b"\xef\xbb\xbf" + edit_payload(project, name)
        return named(json.loads(hook(project.root / "shop", payload, "claude").stdout))

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(fire, "abcd")) == [["a"], ["b"], ["c"], ["d"]]


@pytest.mark.parametrize("hangs", [False, True])
def test_a_hook_answers_by_itself_when_the_app_fails_it(project, hangs):
    def take_the_payload():
        with closing(listener.accept()) as link:
            link.receive()
            link.send(__version__.encode())
            link.receive()
            if hangs:
                link.receive()

    with closing(Listener()) as listener:
        thread = threading.Thread(target=take_the_payload)
        thread.start()
        result = hook(project.root, edit_payload(project), "claude", program=IMPATIENT)
        thread.join()
    assert named(json.loads(result.stdout)) == ["legacy"]


@pytest.mark.parametrize(
    ("arguments", "payload", "cause"),
    [
        (["claude"], b"", "not JSON"),
        (["codex"], b"\xff\x00{", "not JSON"),
        (["cursor"], b"[]", "not a JSON object"),
        (["gemini"], b'{"hook_event_name": 5}', "has no hook"),
        (["claude"], b'{"hook_event_name": "Stop"}', "is in no project"),
    ],
)
def test_a_bad_call_is_logged_and_says_nothing(tmp_path, arguments, payload, cause):
    result = hook(tmp_path, payload, *arguments)
    assert (result.stdout, result.stderr) == (b"", b"")
    assert cause in log.log_file().read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "No client is named"),
        (["claud"], "no hooks for a client 'claud'"),
        (["claude", "--bogus"], "no hooks for a client 'claude --bogus'"),
    ],
)
def test_an_unknown_client_is_logged_and_named_on_stderr(tmp_path, arguments, cause):
    result = hook(tmp_path, b"{}", *arguments)
    assert result.stdout == b""
    said, logged = result.stderr.decode(), log.log_file().read_text()
    assert cause in said
    assert f"no hooks for a client {' '.join(arguments)!r}" in logged
    for told in (said, logged):
        assert "Name one of: claude, codex, cursor, gemini." in told


def test_a_failure_inside_is_logged_and_shown_as_failed(project, workspaces, monkeypatch):
    monkeypatch.setattr(answering, "_coach", lambda *arguments: 1 / 0)
    assert answering.answer("claude", project.root, edit_payload(project), workspaces) == ""
    assert "division by zero" in log.log_file().read_text()
    assert workspaces.open(project.root).activity.latest()[0].failed


def test_a_home_that_cannot_be_written_does_not_block_the_agent(project, monkeypatch):
    monkeypatch.setenv("STILLROOM_HOME", str(project.root / "shop/orders.py/home"))
    result = hook(project.root, edit_payload(project), "claude")
    assert (result.stdout, result.stderr) == (b"", b"")


def test_the_log_is_bounded():
    for _ in range(200):
        log.log_failure("claude", ValueError("x" * 100_000))
    sizes = [file.stat().st_size for file in log.log_file().parent.glob("hooks.log*")]
    assert len(sizes) == 2
    assert max(sizes) <= log.MAX_BYTES


def test_doctor_gets_the_version_and_leaves_no_trace(project, workspaces, tmp_path):
    payload = json.dumps({"hook_event_name": "StillroomDoctor", "cwd": str(project.root)})
    reply = hook(tmp_path, payload.encode(), "gemini").stdout
    assert json.loads(reply) == {"stillroom": __version__}
    assert workspaces.open(project.root).activity.latest() == []


def test_help_explains_the_command(tmp_path):
    assert b"Usage: stillroom hook CLIENT" in hook(tmp_path, b"", "--help").stdout
