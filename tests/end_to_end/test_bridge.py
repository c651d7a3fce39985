"""The real app and real relays, with clients from outside the project."""

import json
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import pytest

from stillroom.bridge.link import reach_app
from tests.program import STILLROOM, stillroom, stillroom_json
from tests.samples import VIOLATING_CODE, VIOLATION_LINE
from tests.waiting import wait_until

REVISIONS = {"legacy": "2025-11-25", "2026-07-28": "2026-07-28"}
PROPOSAL = {"title": "Name things well", "do": "Name.", "sources": ["shop/orders.py:5"]}


@pytest.fixture(scope="session")
def client_script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("node") / "client"
    shutil.copytree(Path(__file__).with_name("typescript_client"), folder)
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--cache", folder / "cache"]
    subprocess.run(install, cwd=folder, check=True, capture_output=True)
    return folder / "client.js"


@contextmanager
def typescript_client(script, folder, revision):
    command = ["node", script, revision, *STILLROOM, "mcp"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as node:

        def ask(*call):
            print(json.dumps(call), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask
    assert node.returncode == 0


def tool(ask, name, **arguments):
    result = ask("callTool", {"name": name, "arguments": arguments})
    assert not result.get("isError"), result
    return result["structuredContent"]


@contextmanager
def running_app(folder):
    with psutil.Popen([*STILLROOM, "app", folder]) as app:
        try:
            wait_until(lambda: reach_app("none")).close()
            yield app
        finally:
            if app.poll() is None:
                app.terminate()


def processes_with(home):
    """Every process that this test has started, however it was orphaned."""
    return [
        process
        for process in psutil.process_iter(["environ", "status"])
        if (process.info["environ"] or {}).get("HOME") == str(home)
        and process.info["status"] != psutil.STATUS_ZOMBIE
    ]


def serves_alone(home):
    """A relay has loaded SQLite only if it has answered a call by itself."""
    [relay] = [p for p in processes_with(home) if p.cmdline() == [*STILLROOM, "mcp"]]
    return any("apsw" in region.path for region in relay.memory_maps())


@pytest.mark.parametrize("revision", REVISIONS)
@pytest.mark.parametrize("has_app", [True, False], ids=["relayed", "alone"])
def test_the_typescript_client_completes_the_loop(
    client_script, sample, private_home, has_app, revision
):
    stillroom(sample.root, "scan")
    with ExitStack() as stack:
        if has_app:
            stack.enter_context(running_app(sample.root))
        ask = stack.enter_context(typescript_client(client_script, sample.root, revision))
        assert ask("getNegotiatedProtocolVersion") == REVISIONS[revision]
        assert "prime" in [each["name"] for each in ask("listTools")["tools"]]
        assert tool(ask, "search", query="stacklevel")["results"] == []

        stillroom(sample.root, "accept", "--all")
        found = tool(ask, "search", query="stacklevel")["results"][0]["id"]
        assert found in tool(ask, "prime", task="warn of a deprecation")["ids"]
        assert "stacklevel" in tool(ask, "read", id=found)["text"]
        assert found in [each["name"] for each in ask("listResources")["resources"]]
        assert found in ask("getPrompt", {"name": "prime"})["messages"][0]["content"]["text"]
        [finding] = tool(ask, "guard", code=VIOLATING_CODE, path="shop/new.py")["findings"]
        assert (finding["rule"], finding["line"]) == (found, VIOLATION_LINE)
        card = tool(ask, "propose", **PROPOSAL)["id"]
        assert [each["id"] for each in stillroom_json(sample.root, "proposals")] == [card]

        stillroom(sample.root, "undo")
        assert tool(ask, "search", query="stacklevel")["results"] == []
        assert serves_alone(private_home) != has_app


@pytest.mark.parametrize("revision", REVISIONS)
def test_the_app_is_killed_between_two_calls(client_script, sample, private_home, revision):
    with (
        running_app(sample.root) as app,
        typescript_client(client_script, sample.root, revision) as ask,
    ):
        first = tool(ask, "propose", **PROPOSAL)["id"]
        assert not serves_alone(private_home)
        app.kill()
        second = tool(ask, "propose", **{**PROPOSAL, "title": "Test things well"})["id"]
    cards = stillroom_json(sample.root, "proposals")
    assert sorted(c["id"] for c in cards if c["origin"] == "agent") == sorted([first, second])
    wait_until(lambda: processes_with(private_home) == [])
    # What the killed app left does not stop the next one.
    with running_app(sample.root):
        pass


def test_fifty_relays_leave_no_process_behind(sample, private_home):
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "script", "version": "1"},
    }
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with running_app(sample.root) as app:
        with ExitStack() as stack:
            relays = [
                stack.enter_context(subprocess.Popen([*STILLROOM, "mcp"], cwd=sample.root, **pipes))
                for _ in range(50)
            ]
            for relay in relays:
                relay.stdin.write(request.encode() + b"\n")
                relay.stdin.flush()
                assert json.loads(relay.stdout.readline())["result"]["serverInfo"]
            threads_with_relays = app.num_threads()
            for relay in relays[::2]:
                relay.kill()
        assert {relay.returncode for relay in relays[1::2]} == {0}
        wait_until(lambda: app.num_threads() <= threads_with_relays - 100)
        own = {app.pid, *(child.pid for child in app.children(recursive=True))}
        assert {process.pid for process in processes_with(private_home)} <= own
    wait_until(lambda: processes_with(private_home) == [])
