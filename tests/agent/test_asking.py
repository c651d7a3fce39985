import json

import pytest

from stillroom.agent.cancelling import Cancel
from stillroom.core.errors import StillroomError
from stillroom.evolution import rate_limit
from stillroom.forge.contract import WIDGET_EXAMPLE
from tests.agent.loopback import call, calls, fail, say
from tests.agent.scripts import CARD, agents_cards, ask, check, last_said
from tests.samples import PERSON, STACKLEVEL_CHECK, open_card_ids, suggest

NO_TOOLS = fail(400, "small does not support tools")


@pytest.fixture
def workspace(sample, open_workspace):
    recipe = "---\nsources: [{path: shop/orders.py, line: 5}]\n---\n# Warn with stacklevel\n"
    sample.write(".stillroom/recipes/warn.md", recipe)
    return open_workspace(sample.root)


def widget(script=WIDGET_EXAMPLE["files"]["main.js"]):
    files = {**WIDGET_EXAMPLE["files"], "main.js": script}
    listed = [{"path": path, "text": text} for path, text in files.items()]
    return call("widget", name="recipes", **{**WIDGET_EXAMPLE, "files": listed})


def test_an_answer_streams_and_cites_only_what_is_real(sample, workspace, loopback):
    sample.write(".stillroom/recipes/old.md", "---\nstate: deprecated\n---\n# Old\n")
    memory = workspace.memories.remember(PERSON, "We warn for a year", "decision").memory.id
    text = f"With stacklevel [recipe:warn], for a year [memory:{memory}] [recipe:old] [memory:no]."
    loopback.script(call("read_knowledge", entry_id="warn"), say(text))
    pieces = []

    answer = ask(workspace, history=[("Who are you?", "Stillroom.")], on_text=pieces.append)

    assert "".join(pieces) == answer.text == f"With stacklevel [warn], for a year [{memory}]."
    assert len(pieces) > 2
    assert [(c.id, c.kind) for c in answer.citations] == [("warn", "recipe"), (memory, "memory")]
    opening = loopback.requests[0].body["messages"]
    assert [each["role"] for each in opening] == ["system", "user", "assistant", "user"]
    assert f"[memory:{memory}]" in opening[-1]["content"]
    assert "# Warn with stacklevel" in last_said(loopback.requests[1])


def test_an_answer_that_is_cut_short_says_so(workspace, loopback):
    loopback.script(say("There are three rules. The first", ran_out=True))
    assert ask(workspace).text.endswith("at the model's limit on length.")


def test_no_tool_tells_of_a_secret_file(sample, workspace, loopback):
    sample.write("deploy/prod.env", "HOST=inner-host\n")
    sample.write("shop/.secrets/hosts.py", "def inner_host():\n    old_orders('inner-host')\n")
    spying = {"each": "text", "matches": "inner.host", "in": "all", "paths": ["*.env", "*.py"]}
    tools = [call("read_file", path="deploy/prod.env"), call("search_code", pattern="inner")]
    tools += [call("list_files"), call("try_check", check=spying), call("project_map")]
    loopback.script(calls(*tools, call("callers", symbol="old_orders")), say("No idea."))
    ask(workspace)
    told = [m["content"] for m in loopback.requests[1].body["messages"] if m["role"] == "tool"]
    assert "0 of 0 sites" in told[3]
    assert "shop/orders.py" in told[5]
    assert "inner" not in "".join(told)


def test_a_file_that_may_not_be_read_is_neither_cited_nor_explained(sample, workspace, loopback):
    sample.write(".env", "HOST=inner\n")
    sample.write("private/plan.py", "launch = 1\n")
    waiting = suggest(workspace, sources=("private/plan.py:1",))
    sample.write(".gitignore", "private/\n")
    with pytest.raises(StillroomError, match="is not sent"):
        workspace.assistant.explain(waiting.id, len, Cancel())
    loopback.script(call("propose_card", **{**CARD, "sources": [".env#HOST"]}), say("No."))
    assert not ask(workspace).cards
    assert ".env cannot be read" in last_said(loopback.requests[1])


def test_a_conversation_can_propose_a_few_cards_and_no_more(workspace, loopback):
    titles = ["Count in cents", "Store times in UTC", "Log with context", "Pin dependencies"]
    drafts = [{**CARD, "title": title, "when": title, "do": title} for title in titles]
    loopback.script(*(call("propose_card", **draft) for draft in drafts), say("Done."))
    assert {card.title for card in ask(workspace).cards} == set(titles[:3])
    assert "only 3 cards" in last_said(loopback.requests[-1])
    assert len(workspace.knowledge.shelf().recipes) == 1


def test_a_model_without_tools_still_answers_and_writes_a_check(workspace, loopback):
    loopback.script(NO_TOOLS, say("With stacklevel [recipe:warn]."))
    answer = ask(workspace)
    assert answer.citations
    assert "does not call tools" in answer.text
    assert not loopback.requests[1].tools

    [(_, draft)] = check().calls
    loopback.script(NO_TOOLS, say(json.dumps({"result": {"kind": "CheckDraft", "data": draft}})))
    assert workspace.assistant.write_check("warn", Cancel()).cards[0].support.follows == 12


def test_explain_is_given_the_subject_and_its_code_but_never_a_personal_file(
    sample, workspace, loopback
):
    loopback.otherwise = say("It helps callers.")
    for subject in ("warn", suggest(workspace).id):
        assert workspace.assistant.explain(subject, len, Cancel()).text == "It helps callers."
        assert '5:     warnings.warn("old_orders' in last_said(loopback.requests[-1])
    sample.write(".gitignore", "CLAUDE.local.md\n")
    sample.write("CLAUDE.local.md", "- Always deploy to the staging cluster before lunch.\n")
    workspace.scanning.scan()
    [personal] = (c.proposal for c in workspace.inbox.cards() if c.proposal.origin == "imported")
    for subject, cause in (
        (personal.id, "is not sent"),
        ("absent", "no open card, Recipe or skill"),
    ):
        with pytest.raises(StillroomError, match=cause):
            workspace.assistant.explain(subject, len, Cancel())
    assert len(loopback.requests) == 2


def test_a_check_for_a_recipe_is_repaired_and_waits_as_an_update(workspace, loopback):
    elsewhere = {"where": {"name": "log"}, "passes": "log(stacklevel=2)", "fails": "log()"}
    loopback.script(check(fails=STACKLEVEL_CHECK["passes"]), check(**elsewhere), check())
    [card] = workspace.assistant.write_check("warn", Cancel()).cards
    assert "meets no code" in last_said(loopback.requests[2])
    assert card.kind == "recipe.update"
    assert not workspace.knowledge.shelf().recipe("warn").checks
    workspace.inbox.accept(PERSON, [card.id])
    assert workspace.knowledge.shelf().recipe("warn").checks == (STACKLEVEL_CHECK,)

    loopback.script(call("decline", why_not="It is about wording."))
    with pytest.raises(StillroomError, match="wrote no check: It is about wording"):
        workspace.assistant.write_check("warn", Cancel())


def test_a_check_for_a_card_makes_a_twin_that_decides_both(workspace, loopback):
    first = suggest(workspace)
    loopback.script(check())
    [twin] = workspace.assistant.write_check(first.id, Cancel()).cards
    assert open_card_ids(workspace) == [twin.id, first.id]
    workspace.inbox.accept(PERSON, [twin.id])
    assert not open_card_ids(workspace)
    assert workspace.knowledge.shelf().recipe("name-the-replacement").checks
    workspace.history.undo(PERSON)
    assert open_card_ids(workspace) == [twin.id, first.id]

    with pytest.raises(StillroomError, match="another version of it"):
        workspace.inbox.accept(PERSON, [twin.id, first.id])
    workspace.inbox.accept(PERSON, [first.id])
    assert not open_card_ids(workspace)
    with pytest.raises(StillroomError, match="Another version"):
        workspace.inbox.accept(PERSON, [twin.id])
    workspace.history.undo(PERSON)
    workspace.inbox.accept_all(PERSON)
    assert len(workspace.knowledge.shelf().recipes) == 2


def test_a_twin_counts_towards_the_rate_limit(workspace, loopback, monkeypatch):
    monkeypatch.setattr(rate_limit, "MOST_PER_HOUR", 1)
    first = suggest(workspace)
    loopback.script(check())
    workspace.assistant.write_check(first.id, Cancel())
    with pytest.raises(StillroomError, match="builtin_agent has reached the rate limit"):
        workspace.assistant.write_check(first.id, Cancel())


def test_a_widget_is_repaired_until_it_passes_the_forge(workspace, loopback):
    loopback.script(widget("eval('1');"), widget())
    answer = ask(workspace, "Make me a widget that lists my Recipes")
    assert "recipes.list" in loopback.requests[0].text
    assert "main.js:1" in last_said(loopback.requests[1])
    assert answer.text.startswith("Repair 1 of 3. recipes did not pass")
    assert answer.text.count("Repair") == 1
    assert [card.kind for card in answer.cards] == ["widget.add"]
    assert not workspace.widgets.installed()


def test_a_widget_that_the_model_orders_gets_three_repairs_and_no_more(workspace, loopback):
    loopback.script(call("order_widget", request="List the Recipes"), say("I will ask the forge."))
    loopback.otherwise = widget("eval('1');")
    with pytest.raises(StillroomError, match=r"Gave up after 3 repairs\. recipes did not pass"):
        ask(workspace, "给我做一个小部件")
    assert len(loopback.requests) == 2 + 4
    assert not agents_cards(workspace)


def test_a_purge_takes_a_card_that_quotes_the_memory(workspace, loopback):
    text = "The vault is behind the marzipan cupboard"
    memory = workspace.memories.remember(PERSON, text).memory
    loopback.script(call("propose_card", **{**CARD, "do": f"Know this: {text}."}), say("Done."))
    assert ask(workspace).cards
    workspace.purging.purge(PERSON, [memory.id])
    assert not agents_cards(workspace)
