import json
import subprocess

import pytest

from stillroom.bridge import tools
from stillroom.bridge.listing import TOOLS
from stillroom.forge.contract import PIPELINE_EXAMPLE
from tests.program import STILLROOM, call_tools, converse
from tests.samples import open_card_ids

both_generations = pytest.mark.parametrize("mode", ["auto", "legacy"])

# Valid arguments for each tool that writes.
WRITES = {
    "propose": {"title": "Name things", "do": "Name.", "sources": ["shop/orders.py:5"]},
    "remember": {"text": "The staging database is reset every night"},
    "finish": {"summary": "Added the export of orders as CSV", "helped": ["stacklevel"]},
    "forge": {"action": "compose", "name": "broken-most", "spec": PIPELINE_EXAMPLE},
}


async def is_answered(client):
    result = await client.call_tool("search", {"query": "stacklevel"})
    return not result.is_error and result.structured_content["results"][0]["id"] == "stacklevel"


@both_generations
def test_a_conversation_follows_the_app_as_it_comes_and_goes(project, start_host, mode):
    async def conversation(client):
        assert await is_answered(client)
        for _ in range(2):
            host = start_host()
            assert await is_answered(client)
            assert len(host.visitors) == 1
            host.close()
            assert await is_answered(client)

    converse(project.root, conversation, mode=mode)


@both_generations
def test_a_write_whose_answer_is_lost_is_applied_once(
    project, workspace, start_host, monkeypatch, mode
):
    host, propose = start_host(), tools.RUNNERS["propose"]

    def propose_and_vanish(*arguments):
        answer = propose(*arguments)
        for link in list(host._threads):
            host._listener.close()
            link.close()
        return answer

    monkeypatch.setitem(tools.RUNNERS, "propose", propose_and_vanish)
    [result] = call_tools(project.root, ("propose", WRITES["propose"]), mode=mode)
    assert result.structured_content["new"] is False
    assert open_card_ids(workspace) == [result.structured_content["id"]]


@pytest.mark.parametrize("name", [tool.name for tool in TOOLS if not tool.only_reads])
def test_no_tool_does_more_when_it_is_repeated(project, workspace, name):
    def state():
        journal = workspace.history.timeline().operations
        return workspace.inbox.cards(), journal, workspace.usage.of(["stacklevel"])

    async def conversation(client):
        states, arguments = [state()], dict(WRITES[name])
        if name == "forge":
            arguments["token"] = workspace.forging.system_map()["token"]
        for _ in range(2):
            assert not (await client.call_tool(name, arguments)).is_error
            states.append(state())
        return states

    before, once, twice = converse(project.root, conversation)
    assert twice == once != before


@pytest.mark.parametrize("has_app", [True, False])
def test_piped_requests_are_answered_whatever_stands_between_them(project, start_host, has_app):
    if has_app:
        start_host()
    hello = {
        "protocolVersion": "2025-06-18",
        "capabilities": {},
        "clientInfo": {"name": "script", "version": "1"},
    }
    code = {"path": "big.py", "code": "# €\n" * 100_000}
    requests = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": "2", "method": "tools/call", "params": {"name": "guard", "arguments": code}},
    ]
    lines = [json.dumps({"jsonrpc": "2.0", **request}).encode() for request in requests]
    lines[2:2] = [b"", b"\xff not JSON", b"[1]"]
    result = subprocess.run(
        [*STILLROOM, "mcp"], cwd=project.root, input=b"\r\n".join(lines), capture_output=True
    )
    answers = {each.get("id"): each for each in map(json.loads, result.stdout.splitlines())}
    assert answers[1]["result"]["serverInfo"]["name"] == "stillroom"
    assert answers["2"]["result"]["structuredContent"]["findings"] == []
    assert result.returncode == 0


def test_an_app_that_drops_every_conversation_is_done_without(project, start_host, monkeypatch):
    monkeypatch.setattr(start_host(), "_converse", lambda *details: None)
    assert converse(project.root, is_answered, mode="legacy")
