import json

import pytest

from stillroom_sandbox.calls import (
    BURST,
    CALLS_PER_SECOND,
    MAX_ANSWER_BYTES,
    MAX_REQUEST_BYTES,
    Call,
    Gate,
    Method,
)
from tests.sandbox.widgets import Text, gate


def request(method="shout", **arguments):
    return json.dumps({"method": method, "arguments": arguments})


def test_a_call_is_answered_and_reported():
    calls = []

    assert json.loads(gate(calls.append).answer(request(text="é"))) == {"value": "É"}
    assert calls == [Call("shout", {"text": "é"}, None)]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (request("erase"), "'erase' is unknown or not permitted. There are: shout."),
        (request(text=1), "text: Input should be a valid string"),
        (request(text="x" * MAX_REQUEST_BYTES), "too large"),
        ("{", "malformed"),
        ("[" * 10_000, "malformed"),
        ('{"method": "shout", "widget": "another"}', "widget: Extra inputs"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_call_is_refused_with_the_cause_and_reported(sent, cause):
    calls = []

    error = json.loads(gate(calls.append).answer(sent))["error"]

    assert cause in error
    assert [call.refusal for call in calls] == [error]


def test_a_flood_is_refused_reported_once_and_forgiven_in_time():
    calls, now = [], [0.0]
    flooded = gate(calls.append, clock=lambda: now[0])

    def answered():
        return sum("value" in json.loads(flooded.answer(request(text=""))) for _ in range(500))

    assert answered() == BURST
    [refused] = calls[BURST:]
    assert "Too many calls" in refused.refusal
    now[0] += 1
    assert answered() == CALLS_PER_SECOND


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (lambda _: {}["private"], "failed in the host"),
        (lambda _: "x" * MAX_ANSWER_BYTES, "answer is too large"),
    ],
)
def test_a_method_that_goes_wrong_gives_nothing_away(run, cause):
    answer = Gate([Method("shout", Text, run)], lambda call: None).answer(request(text=""))

    assert cause in answer
    assert "private" not in answer
