"""Each provider's real client, against a server that answers well and badly."""

import threading

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent
from pydantic_ai.direct import model_request_stream
from pydantic_ai.messages import ModelRequest

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers.failures import InvalidOutputError, ProviderError
from stillroom.core.errors import CancelledError
from tests.agent.loopback import KINDS, call, cut, fail, garbage, say, stall
from tests.agent.wire_formats import FORMATS

KEY = "plain-words-for-a-key"


class Rule(BaseModel):
    title: str


@pytest.fixture(params=KINDS)
def kind(request, loopback, monkeypatch):
    monkeypatch.setenv("LOCAL_KEY", KEY)
    loopback.configure(request.param, key_variable="LOCAL_KEY")
    return request.param


def ask(run):
    return run.wait(Agent(run.model).run("Hello")).output


def stream(run):
    async def read():
        async with Agent(run.model).run_stream("Hello") as result:
            return "".join([piece async for piece in result.stream_text(delta=True)])

    return run.wait(read())


def failure_of(way, run):
    with pytest.raises(ProviderError) as caught:
        way(run)
    assert caught.value.next_step
    return caught.value.cause


def test_text_streams_and_tools_work_and_secrets_stay_here(kind, loopback, workspace):
    def read_file(path: str) -> dict[str, str]:
        return {"text": f'password = "hunter2hunter2"\n# {KEY}\nport = 80', "password": "s3cr3t-99"}

    loopback.script(say("Good morning to you."), say("Good evening to you."))
    loopback.script(call("read_file", path="a.py"), say("Port 80."))
    with workspace.providers.open_run("ask") as run:
        assert (ask(run), stream(run)) == ("Good morning to you.", "Good evening to you.")
        agent = Agent(run.model, tools=[read_file], instructions="Use ghp_" + "a1" * 18)
        assert run.wait(agent.run("Which port?")).output == "Port 80."

    assert (run.name, run.tokens, workspace.providers.tokens_today()) == ("local/small", 60, 60)
    last = loopback.requests[-1]
    assert "port = 80" in last.text
    assert not any(secret in last.text for secret in ("hunter2", "ghp_", "s3cr3t", KEY))
    assert any(KEY in value for value in last.headers.values())
    log = workspace.providers.log
    assert [(sent.job, sent.outcome, sent.tokens) for sent in log.latest(9)] == [
        ("ask", "answered", 15)
    ] * 4
    assert log.body(log.latest(1)[0].id) == last.body


def test_every_failure_is_named(kind, loopback, workspace):
    cases = [
        ([fail(401, f"{KEY} is wrong")], "local refused the key (HTTP 401: REDACTED is wrong)"),
        ([fail(429)] * 3, "local is limiting your requests (HTTP 429: No; tried 3 times)"),
        ([fail(500)] * 3, "local failed on its side (HTTP 500: No; tried 3 times)"),
        ([fail(404)], "local has no model small"),
        ([cut()], "The answer from local broke off"),
        ([garbage()], "The answer from local cannot be read"),
        ([garbage('{"choices": 1, "content": 2, "candidates": 3}')], "local cannot be read"),
    ]
    with workspace.providers.open_run("ask") as run:
        for way in (ask, stream):
            for steps, expected in cases:
                loopback.script(*steps)
                assert expected in failure_of(way, run), (way, steps)
                assert not loopback.steps
        loopback.script(cut(cleanly=True))
        assert "broke off" in failure_of(stream, run)

        loopback.script(fail(429), fail(500), say("At last."))
        assert stream(run) == "At last."
    assert not any(KEY in sent.outcome for sent in workspace.providers.log.latest(99))


def test_odd_json_within_a_stream_is_named(kind, loopback, workspace):
    said, _ = FORMATS[kind].events(say("The first half of"))
    odd = '{"type": "content_block_delta", "choices": [1], "candidates": 3}'
    loopback.script(garbage(f"{''.join(said)}event: content_block_delta\ndata: {odd}\n\n"))
    with workspace.providers.open_run("ask") as run:
        assert "The answer from local" in failure_of(stream, run)


def test_a_fault_in_the_reader_is_not_blamed_on_the_provider(loopback, workspace):
    async def read(model):
        async with model_request_stream(model, [ModelRequest.user_text_prompt("Hello")]):
            raise LookupError

    loopback.script(say("Good morning."))
    with workspace.providers.open_run("ask") as run, pytest.raises(LookupError):
        run.wait(read(run.model))


def test_output_of_the_wrong_shape_is_refused(kind, loopback, workspace):
    loopback.otherwise = call("final_result", title=["not", "a", "text"])
    with workspace.providers.open_run("scan") as run:
        agent = Agent(run.model, output_type=Rule)
        with pytest.raises(InvalidOutputError, match="local/small gave no usable answer"):
            run.wait(agent.run("Write a rule."))


def test_a_stall_times_out_and_is_not_tried_again(kind, loopback, workspace):
    loopback.configure(kind, timeout_seconds=0.05)
    with workspace.providers.open_run("ask") as run:
        for way, step in ((ask, stall()), (stream, stall(after=say("Let me think")))):
            loopback.otherwise = step
            assert "did not finish its answer in time" in failure_of(way, run)
    assert len(workspace.providers.log.latest(9)) == 2


@pytest.mark.parametrize("way", [ask, stream])
def test_cancel_ends_a_request_that_is_under_way(way, loopback, workspace):
    cancel = Cancel()
    loopback.script(stall(after=say("Let me think")))
    person = threading.Thread(target=lambda: loopback.has_stalled.wait(60) and cancel.cancel())
    person.start()
    with workspace.providers.open_run("ask", cancel) as run:
        for _ in range(2):
            with pytest.raises(CancelledError):
                way(run)
    person.join()
    assert [sent.outcome for sent in workspace.providers.log.latest(9)] == ["cancelled"]
