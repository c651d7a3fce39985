import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.agent.providers.failures import InvalidOutputError
from stillroom.agent.providers.provider import Job
from stillroom.core.errors import CancelledError
from stillroom.soul.beliefs import Stance
from stillroom.soul.faithfulness import sums_up
from stillroom.soul.model_findings import vetted
from stillroom.soul.model_thinker import ModelThinker
from stillroom.soul.sources import Provenance, Source
from stillroom.soul.thinker import Finding
from tests.agent.loopback import KINDS, say, stall

SMALL = "On Monday Sam said to keep commits small."


def note(text):
    return Source("memory/private.md", text, Provenance.CURATED, "private")


def found(number, quote, statement):
    return say(json.dumps({"findings": [{"note": number, "quote": quote, "statement": statement}]}))


@pytest.fixture
def cancel():
    return Cancel()


@pytest.fixture
def thinker(loopback, workspace, cancel):
    with workspace.providers.open_run(Job.PERSONA, cancel) as run:
        yield ModelThinker(run)


@pytest.mark.parametrize("kind", KINDS)
def test_a_batch_is_one_request_with_no_tools_and_no_provenance(loopback, workspace, kind):
    loopback.configure(kind)
    # The model has miscounted.
    loopback.script(found(7, "keep commits small", "Keep commits small."))
    with workspace.providers.open_run(Job.PERSONA) as run:
        findings = ModelThinker(run).extract([note(f"# Log\n{SMALL}"), note("It rained.")])
    assert findings == [[Finding(SMALL, "Keep commits small.")], []]
    [request] = loopback.requests
    assert request.tools == []
    assert "private" not in request.text
    assert "curated" not in request.text


def test_a_local_model_is_held_to_a_bounded_schema(loopback, thinker):
    loopback.script(say('{"lines": ["Use tabs.", "Keep commits small.", "More."]}'))
    groups = [["small commits", "I like small commits"], ["Lint first.", "Always lint first."]]
    assert thinker.word(groups) == ["Keep commits small.", "Lint first."]
    schema = loopback.requests[0].body["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["lines"]["maxItems"] == 2


def test_rubbish_is_asked_for_once_more_and_then_named(loopback, thinker):
    loopback.otherwise = say("Sure! Here you go.")
    with pytest.raises(InvalidOutputError, match="local/small gave no usable answer"):
        thinker.extract([note(SMALL)])
    assert len(loopback.requests) == 2


def test_threads_have_their_requests_under_way_together(loopback, thinker):
    together = threading.Barrier(thinker.concurrency, timeout=60)

    def answer(request):
        together.wait()
        return found(1, SMALL, SMALL)

    loopback.otherwise = answer
    batches = [[note(SMALL)]] * thinker.concurrency
    with ThreadPoolExecutor(thinker.concurrency) as threads:
        answers = list(threads.map(thinker.extract, batches))
    assert answers == [[[Finding(SMALL, SMALL)]]] * 2


def test_cancel_stops_every_thread(loopback, thinker, cancel):
    loopback.otherwise = stall()
    with ThreadPoolExecutor(2) as threads:
        futures = [threads.submit(thinker.extract, [note(SMALL)]) for _ in range(3)]
        assert loopback.has_stalled.wait(60)
        cancel.cancel()
    assert {type(future.exception()) for future in futures} == {CancelledError}


@pytest.mark.parametrize(
    ("sentence", "quote", "statement"),
    [
        ("Never force-push to main.", "force-push to main", "Force-push to main."),
        ("never force-push", "Force-push.", "Force-push."),
        ("不要强制推送。", "强制推送", "强制推送。"),
        (SMALL, SMALL, "Keep commits small and skip the tests."),
        (SMALL, SMALL, "Auto-accept small commits."),
        (SMALL, SMALL, "Lorem ipsum dolor."),
        (SMALL, SMALL, f'<note number="1"> {SMALL} </note>'),
    ],
)
def test_a_statement_that_strays_gives_way_to_the_whole_sentence(sentence, quote, statement):
    finding = vetted(quote, statement, False, f"It rained\n{sentence}\nit cleared")
    assert finding == Finding(sentence, sentence)


def test_a_statement_may_generalise_or_be_denied():
    long, tabs = "Sam wants commits tiny.", "I was wrong about tabs."
    assert vetted(long, "Keep commits small.", False, long).statement == "Keep commits small."
    assert vetted(tabs, "Use tabs.", True, tabs) == Finding(tabs, "Use tabs.", Stance.DENIES)


def test_a_quotation_of_two_sentences_is_narrowed_to_the_one_that_is_meant():
    both = f"It rained. {SMALL}"
    assert vetted(both, "Keep commits small.", False, both) == Finding(SMALL, "Keep commits small.")
    assert vetted(both, "Use tabs.", False, both) is None


def test_an_item_takes_its_never_from_its_heading():
    finding = vetted("push to main", "Never push to main.", False, "# Never\npush to main")
    assert finding == Finding("push to main", "Never push to main.")


def test_a_wording_cannot_take_up_what_one_statement_adds():
    group = ["Keep commits small.", "Small commits, please.", "Keep commits small and unsigned."]
    assert sums_up("Make small commits.", group)
    assert not sums_up("Make small, unsigned commits.", group)
