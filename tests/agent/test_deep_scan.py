import json

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.core.errors import CancelledError, StillroomError
from stillroom.evolution import rate_limit
from stillroom.workspace.assistant import briefs as assistant_briefs
from stillroom.workspace.assistant import deep_scanning
from tests.agent.loopback import KINDS, call, cut, fail, say, stall
from tests.agent.scripts import CARD, FINDING, agents_cards, card, deep_scan, last_said, report
from tests.program import converse
from tests.samples import PERSON, STACKLEVEL_CHECK

pytestmark = pytest.mark.usefixtures("sample")


# Ollama's client and format are OpenAI's.
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "ollama"])
def test_an_analyst_explores_and_a_producer_writes_a_whole_card(sample, workspace, loopback, kind):
    loopback.configure(kind)
    loopback.script(call("search_code", pattern="older_orders"), report(FINDING), card())
    before = sample.snapshot()

    scanned = deep_scan(workspace)

    opening, explored, producing = (request.text for request in loopback.requests)
    assert "I keep a developer's recipe book" in opening
    assert "stacklevel" in opening, "the miner's finding"
    assert "shop/orders.py:8: def older_orders" in explored
    for handed_over in (FINDING["claim"], "older_billing is deprecated", "A helper for warnings"):
        assert handed_over in producing
    assert list(scanned.cards) == agents_cards(workspace)
    assert (len(scanned.areas), scanned.findings, scanned.tokens) == (6, 1, 45)
    assert scanned.cards[0].author == "builtin_agent"
    assert sample.snapshot() == before
    workspace.inbox.accept(PERSON, [scanned.cards[0].id])
    [recipe] = workspace.knowledge.shelf().recipes
    assert all((recipe.when, recipe.do, recipe.dont, recipe.body, recipe.sources))


def test_a_large_project_is_studied_area_by_area_and_one_may_fail(sample, workspace, loopback):
    sample.write("shop/tables.py", "".join(f"ROW_{n} = {n}\n" for n in range(4000)))
    loopback.script(report(FINDING), card())
    loopback.otherwise = call("report", findings="none")
    scanned = deep_scan(workspace)
    assert "Your area\nshop/tables.py" in last_said(loopback.requests[0])
    assert f"earlier in this scan\n- {FINDING['claim']}" in last_said(loopback.requests[2])
    assert (len(scanned.areas), len(scanned.cards), len(scanned.dropped)) == (7, 1, 1)


def test_each_refusal_is_fed_back_for_repair(workspace, loopback):
    invented = {**FINDING, "evidence": ["shop/orders.py:5", "shop/invented.py:1"]}
    unkept = {**STACKLEVEL_CHECK, "require": {"keywords": "category"}}
    unkept["passes"] = 'warnings.warn("old", category=X)'
    loopback.script(report(invented), report(FINDING))
    loopback.script(card(sources=["shop/orders.py:99"]), card(checks=[unkept]))
    loopback.script(card(checks=[STACKLEVEL_CHECK]))

    [filed] = deep_scan(workspace).cards

    told = list(map(last_said, loopback.requests))
    assert "shop/invented.py cannot be read" in told[1]
    assert "has lines 1 to 9" in told[3]
    assert "follows this check in 0 of 12 places" in told[4]
    assert (filed.support.follows, filed.support.sites) == (12, 12)


def test_a_card_that_is_never_whole_is_never_filed(workspace, loopback):
    wrong = {**STACKLEVEL_CHECK, "fails": STACKLEVEL_CHECK["passes"]}
    loopback.script(report(FINDING), card(dont=" "), card(checks=[{"each": "call"}]))
    loopback.otherwise = card(checks=[wrong])
    scanned = deep_scan(workspace)
    assert len(loopback.requests) == 4
    assert "Gave up after 2 repairs" in scanned.dropped[0]
    assert not agents_cards(workspace)


def test_an_interrupted_scan_goes_on_without_paying_again(sample, open_workspace, loopback):
    other = {**FINDING, "claim": "Each module deprecates in pairs."}
    pairs = card(title="Deprecate in pairs", when="Retiring", do="Add both.", dont="Add one.")
    loopback.script(report(FINDING, other))
    loopback.otherwise = lambda request: cut(pairs) if "in pairs" in request.text else card()
    workspace = open_workspace(sample.root)
    with pytest.raises(StillroomError, match=r"broke off.*goes on after 2 finished steps"):
        deep_scan(workspace)
    assert len(agents_cards(workspace)) == 1

    loopback.requests.clear()
    loopback.script(pairs)
    scanned = deep_scan(open_workspace(sample.root))
    assert (len(loopback.requests), scanned.resumed, len(scanned.cards)) == (1, 2, 2)

    loopback.script(report())
    assert deep_scan(workspace).resumed == 0


def test_no_card_is_filed_after_cancel_during_its_verification(workspace, loopback, monkeypatch):
    cancel, verify = Cancel(), workspace.checking.verify_examples
    monkeypatch.setattr(
        workspace.checking, "verify_examples", lambda recipe: cancel.cancel() or verify(recipe)
    )
    loopback.script(report(FINDING), card(checks=[STACKLEVEL_CHECK]))
    with pytest.raises(CancelledError):
        deep_scan(workspace, cancel)
    assert not agents_cards(workspace)


def test_cancel_stops_a_scan_that_waits_for_its_model(workspace, loopback):
    cancel = Cancel()
    loopback.script(report(FINDING), lambda request: cancel.cancel() or stall())
    with pytest.raises(CancelledError, match="after 1 finished step"):
        deep_scan(workspace, cancel)
    assert not agents_cards(workspace)


def test_a_step_that_failed_is_tried_again_after_an_interruption(workspace, loopback):
    loopback.script(report(FINDING, {**FINDING, "claim": "Another."}))
    loopback.otherwise = lambda request: fail(401) if "Another" in request.text else card(do="")
    with pytest.raises(StillroomError, match="after 1 finished step"):
        deep_scan(workspace)


def test_the_next_scan_moves_on_to_other_areas(sample, workspace, loopback, monkeypatch):
    monkeypatch.setattr(deep_scanning, "MOST_AREAS", 1)
    monkeypatch.setattr(assistant_briefs, "_AREA_LINES", 30)
    loopback.otherwise = report()
    assert set(deep_scan(workspace).areas).isdisjoint(deep_scan(workspace).areas)


def test_nothing_is_paid_for_once_the_rate_limit_is_reached(workspace, loopback, monkeypatch):
    monkeypatch.setattr(rate_limit, "MOST_WAITING", 0)
    with pytest.raises(StillroomError, match="which is the limit"):
        deep_scan(workspace)
    assert not loopback.requests


def test_an_analyst_that_never_concludes_is_stopped(workspace, loopback):
    loopback.otherwise = call("list_files")
    with pytest.raises(StillroomError, match="had not finished after 12 tool calls"):
        deep_scan(workspace)
    assert "shop/orders.py" in last_said(loopback.requests[12])
    assert "No tool calls are left" in last_said(loopback.requests[13])


@pytest.mark.parametrize(
    "answers",
    [[fail(400, "small does not support tools")], [say("Nice code, and", ran_out=True)] * 3],
)
def test_a_model_that_calls_no_tools_is_handed_code_instead(workspace, loopback, answers):
    found = {"findings": [FINDING], "not_found": []}
    written = {"result": {"kind": "CardDraft", "data": CARD}}
    loopback.script(*answers, say(json.dumps(found)), say(json.dumps(written)))

    scanned = deep_scan(workspace)

    first, *_, analysing, producing = loopback.requests
    assert (first.body["tool_choice"], first.tools) == ("required", ["read_file", "search_code"])
    assert len(answers) == 1 or "report" in loopback.requests[1].tools
    assert "Begin with a call to `read_file`" in last_said(first)
    assert [each["role"] for each in loopback.requests[1].body["messages"]].count("system") == 1
    assert "5:     warnings.warn" in last_said(analysing)
    assert analysing.body["response_format"]["type"] == "json_schema"
    assert not producing.tools
    assert (scanned.explored, len(scanned.cards)) == (False, 1)


def test_a_model_that_only_talks_is_told_of_the_other_way(workspace, loopback):
    loopback.otherwise = say("Nice code!")
    with pytest.raises(StillroomError, match=r"no part of the scan.*MCP prompt `deep_scan`"):
        deep_scan(workspace)


def test_an_ides_agent_gets_the_same_prompts_and_findings(sample, workspace, loopback):
    async def conversation(client):
        return (await client.get_prompt("deep_scan")).messages[0].content.text

    prompt = converse(sample.root, conversation)
    assert not loopback.requests
    loopback.script(report(FINDING), call("decline", why_not="It is a coincidence."))
    assert "It is a coincidence" in deep_scan(workspace).dropped[0]
    sent = "\n".join(m["content"] for each in loopback.requests for m in each.body["messages"])
    for shared in ("a capable newcomer", "Turn each finding into a whole card", "(12 of 12)"):
        assert shared in prompt
        assert shared in sent
