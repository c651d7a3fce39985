"""What holds for every request: the caps, the retries, and what may leave with it."""

import asyncio
import socket
from datetime import UTC, datetime, timedelta

import pydantic_ai
import pytest
from pydantic_ai import Agent

from stillroom.agent.providers import sent_log, wire
from stillroom.agent.providers.failures import CapReachedError, NoProviderError, ProviderError
from stillroom.core.actors import Door
from stillroom.workspace.workspace import Workspace
from tests.agent.loopback import KINDS, Raw, fail, say

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
CLIENTS_VARIABLES = (
    *("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"),
    *("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_PROFILE"),
    *("OLLAMA_API_KEY", "GOOGLE_API_KEY", "GOOGLE_CLOUD_PROJECT"),
)


def ask(workspace, prompt="Hello"):
    with workspace.providers.open_run("ask") as run:
        return run.wait(Agent(run.model).run(prompt)).output


@pytest.fixture
def waits(monkeypatch):
    """Stands in for the time that passes between tries."""
    asked = []

    async def pause(seconds):
        asked.append(seconds)

    monkeypatch.setattr(wire, "pause", pause)
    return asked


def test_with_no_model_the_way_to_one_is_named(workspace):
    with pytest.raises(NoProviderError, match=r"Settings.*stillroom provider add"):
        workspace.providers.open_run("scan")


def test_retry_after_is_honoured_within_bounds(loopback, repository, waits):
    loopback.configure(retries=3)
    date = "Mon, 02 Mar 2026 12:00:30 GMT"
    loopback.script(*(fail(429, retry_after=each) for each in ("7", date, "soon")), say("Yes."))
    with Workspace(repository.root, lambda: NOON) as workspace:
        assert ask(workspace) == "Yes."
        assert waits[:2] == [7, 30]
        assert 2 <= waits[2] <= 4
        assert workspace.providers.tokens_today() == 15

        loopback.script(fail(429, retry_after="3600"))
        with pytest.raises(ProviderError, match="Try again in 3600 seconds"):
            ask(workspace)
    assert (len(waits), len(loopback.requests)) == (3, 5)


def test_a_server_that_has_stopped_is_named(loopback, workspace):
    loopback.stop()
    # Held but not listened on, so that no other program can come to have the port.
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(loopback.server_address)
        with pytest.raises(ProviderError, match=f"local cannot be reached at {loopback.url}"):
            ask(workspace)
    assert workspace.providers.tokens_today() == 0


def test_a_redirect_is_not_followed(loopback, workspace):
    loopback.script(Raw(307, headers=(("Location", f"{loopback.url}/elsewhere"),)))
    with pytest.raises(ProviderError, match="redirects"):
        ask(workspace)
    assert len(loopback.requests) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_an_answer_is_limited_to_what_its_request_leaves_of_the_cap(kind, loopback, workspace):
    loopback.configure(kind, tokens_per_run=1000)
    loopback.script(say("Tw", tokens=(400, 600), ran_out=True))
    with pytest.raises(CapReachedError, match="its cap of 1,000"):
        ask(workspace, "word " * 300)
    [request] = loopback.requests
    body = request.body
    limit = body.get("max_tokens") or body["generationConfig"]["maxOutputTokens"]
    assert 980 < len(request.text) // 4 + limit < 1020
    assert workspace.providers.log.body(1) == body


def test_a_request_is_weighed_as_the_provider_counted_the_last(loopback, workspace):
    loopback.configure(tokens_per_run=1000)
    loopback.otherwise = say("One.", tokens=(600, 10))
    with workspace.providers.open_run("ask") as run:
        agent = Agent(run.model)
        run.wait(agent.run("word " * 200))
        with pytest.raises(CapReachedError, match="610 tokens, and the next request, of about 5"):
            run.wait(agent.run("word " * 200))


def test_a_stream_that_ignores_its_limit_is_stopped(loopback, workspace):
    async def read(agent):
        async with agent.run_stream("Hello") as result:
            await result.get_output()

    loopback.configure(tokens_per_run=200)
    loopback.script(say("word " * 3000, tokens=None))
    with workspace.providers.open_run("ask") as run, pytest.raises(CapReachedError):
        run.wait(read(Agent(run.model)))
    assert run.tokens < 2000


def test_requests_side_by_side_do_not_share_one_room(loopback, workspace):
    loopback.configure(tokens_per_run=1000)
    # Each takes all that it is allowed.
    loopback.otherwise = lambda request: say(
        "Yes.", tokens=(200, min(250, request.body["max_tokens"]))
    )

    async def fan_out(agent):
        runs = (agent.run("word " * 160) for _ in range(4))
        return await asyncio.gather(*runs, return_exceptions=True)

    with workspace.providers.open_run("scan") as run:
        results = run.wait(fan_out(Agent(run.model)))
    assert sum(isinstance(result, CapReachedError) for result in results) == 2
    assert run.tokens == workspace.providers.tokens_today() == 900


def test_the_days_cap_spans_runs_and_ends_with_the_day(loopback, repository):
    loopback.configure(tokens_per_day=1000)
    loopback.otherwise = say("Yes.", tokens=(900, 95))
    now = [NOON]
    with Workspace(repository.root, lambda: now[0]) as workspace:
        ask(workspace)
        workspace.providers.log.clear()
        with pytest.raises(CapReachedError, match="995 tokens were used today"):
            ask(workspace)
        now[0] += timedelta(days=1)
        assert ask(workspace) == "Yes."
    assert len(loopback.requests) == 2


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_of_the_environment_leaves(kind, loopback, workspace, monkeypatch):
    loopback.configure(kind)
    for name in CLIENTS_VARIABLES:
        monkeypatch.setenv(name, "private")
    for name in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "HTTP_PROXY"):
        monkeypatch.setenv(name, f"{loopback.url}/private")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Mine: private")
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    reached = []

    def connect(self, address, connect=socket.socket.connect):
        reached.append(address)
        assert address == loopback.server_address
        return connect(self, address)

    monkeypatch.setattr(socket.socket, "connect", connect)
    loopback.script(say("Yes."))
    assert ask(workspace) == "Yes."

    [request] = loopback.requests
    assert reached == [loopback.server_address]
    assert request.path.startswith("/v1")
    assert "private" not in f"{request}"
    usual = {"host", "accept", "content-type", "content-length", "user-agent"}
    assert set(request.headers) - usual <= {"anthropic-version", "anthropic-beta"}
    assert not pydantic_ai.BANNER_ENABLED


def test_the_log_is_bounded(loopback, workspace, monkeypatch):
    monkeypatch.setattr(sent_log, "MOST_REQUESTS", 3)
    monkeypatch.setattr(sent_log, "MOST_CHARACTERS", 100)
    log = workspace.providers.log
    for size in (1, 1, 1, 1):
        log.add("project", "ask", "local/small", loopback.url, "1" * size)
    assert [sent.id for sent in log.latest(9)] == [4, 3, 2]
    log.add("project", "ask", "local/small", loopback.url, "1" * 101)
    assert [sent.id for sent in log.latest(9)] == [5]


def test_a_purge_erases_a_memory_from_the_log(loopback, workspace, private_home):
    text = "The vault is behind the marzipan cupboard"
    memory_id = workspace.memories.remember(Door.TERMINAL, text).memory.id
    loopback.otherwise = say("Yes.")
    ask(workspace, f"Is this so?\n{text}")
    ask(workspace, "Hello")

    workspace.purging.purge(Door.TERMINAL, [memory_id])

    log = workspace.providers.log
    assert (log.body(1), "Hello" in str(log.body(2))) == ("Erased by a purge.", True)
    assert not any(b"marzipan" in file.read_bytes() for file in private_home.glob("*/sent.db*"))
