import json

from tests.program import call_tools, stillroom
from tests.samples import PERSON

FACT = "The staging database is reset every Sunday night"
SECRET = "ghp_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7bC0eF3hJ6"


def text_of(result):
    assert not result.is_error, result
    return result.content[0].text


def promotions(workspace):
    return [c.proposal for c in workspace.inbox.cards() if c.proposal.kind == "memory.promote"]


def test_prime_brings_standing_decisions_and_marks_an_agents_notes(project, workspace):
    for number in range(60):
        project.write(f".stillroom/recipes/r{number}.md", f"# Colour rule {number}\n{'Do. ' * 50}")
    workspace.memories.remember(PERSON, "We deploy from the release branch only", "decision")
    notes = [f"Service number {n} talks to queue number {n} {'slowly ' * 20}" for n in range(20)]
    call_tools(project.root, *[("remember", {"text": t, "kind": "decision"}) for t in notes])

    [primed] = call_tools(project.root, ("prime", {"task": "change a colour"}))
    lines = text_of(primed).splitlines()
    [own] = [line for line in lines if "release branch" in line]
    assert "unreviewed" not in own
    assert {"unreviewed" in line for line in lines if "Service number" in line} == {True}
    assert any("Colour rule" in line for line in lines)
    assert len(text_of(primed).encode()) <= 4 * 1200


def test_a_memory_is_found_and_read_until_it_is_forgotten(project):
    [kept] = call_tools(project.root, ("remember", {"text": FACT}))
    memory_id = kept.structured_content["id"]
    calls = [
        ("search", {"query": "staging reset", "scope": "memory"}),
        ("read", {"id": memory_id}),
        ("prime", {"task": "load data into the staging database"}),
    ]
    for answer in call_tools(project.root, *calls):
        assert FACT in text_of(answer)
        assert "unreviewed" in text_of(answer)
    stillroom(project.root, "memory", "forget", memory_id)
    assert [answer for answer in call_tools(project.root, *calls) if FACT in str(answer)] == []


def test_finish_becomes_feedback_memories_and_signals(project, workspace):
    memory = workspace.memories.remember(PERSON, FACT).memory
    closing = {
        "summary": "Added the export of orders as CSV",
        "helped": ["stacklevel", "no-such-id"],
        "wrong": memory.id,
        "edited": ["stacklevel"],
        "decisions": ["Exports are written in UTF-8 with a BOM", ""],
    }
    _, closed = call_tools(project.root, ("prime", {"task": "export"}), ("finish", closing))
    uses = workspace.usage.of(["stacklevel", memory.id])
    assert (uses["stacklevel"].importance, uses["stacklevel"].needs_revision) == (0.5, True)
    assert (uses["stacklevel"].recalls, uses[memory.id].importance) == (1, -1)
    kept = map(workspace.memory_store.get, closed.structured_content["memories"])
    assert [each.kind for each in kept] == ["decision", "fact"]
    assert len(closed.structured_content["warnings"]) == 2
    verdicts = [signal.fields["verdict"] for signal in workspace.signal_log.read("feedback")]
    assert verdicts == ["helped", "wrong", "edited"]
    assert workspace.conversations.get(closed.structured_content["conversation"]).is_finished


def test_repeats_in_one_conversation_and_echoes_are_no_sightings(project, workspace):
    remember = ("remember", {"text": FACT})
    call_tools(project.root, remember, remember, remember)
    call_tools(project.root, remember)
    call_tools(project.root, ("search", {"query": "staging"}), remember)
    assert promotions(workspace) == []
    call_tools(project.root, remember)
    assert len(promotions(workspace)) == 1


def test_what_a_hook_or_a_recipe_told_the_agent_is_an_echo(project, workspace):
    decision = {"text": "We deploy from the release branch only", "kind": "decision"}
    workspace.memories.remember(PERSON, **decision)
    start = json.dumps({"hook_event_name": "SessionStart", "session_id": "s", "source": "startup"})
    assert decision["text"] in stillroom(project.root, "hook", "claude", stdin=start).stdout
    for _ in range(3):
        recipe = {"text": "Pass stacklevel to warnings.warn"}
        call_tools(project.root, ("remember", decision), ("remember", recipe))
    assert promotions(workspace) == []


def test_an_unfinished_conversation_is_offered_and_resumed(project, workspace):
    task = {"task": "move the order export to a background job"}
    remember = ("remember", {"text": FACT})
    call_tools(project.root, ("prime", task), ("search", {"query": "job queue"}), remember)
    offered, other = call_tools(project.root, ("prime", task), ("prime", {"task": "fix a typo"}))
    assert "resume=" not in text_of(other)
    conversation = text_of(offered).partition('resume="')[2].partition('"')[0]

    resumed, _ = call_tools(project.root, ("prime", {**task, "resume": conversation}), remember)
    assert f"- search: job queue\n- noted: {FACT}" in text_of(resumed)
    assert workspace.memory_store.all()[0].repeats == 0


def test_a_secret_reaches_no_file(project, private_home):
    text = f"The deploy bot signs in to the registry with {SECRET} every night"
    results = call_tools(
        project.root,
        ("prime", {"task": text}),
        ("search", {"query": text}),
        ("remember", {"text": text}),
        ("finish", {"summary": text, "learned": [text], "helped": [SECRET]}),
    )
    assert not any(result.is_error for result in results)
    files = [file for file in private_home.rglob("*") if file.is_file()]
    assert {"call.jsonl", "state.db"} <= {file.name for file in files}
    assert [file for file in files if SECRET.encode() in file.read_bytes()] == []


def test_two_tasks_with_one_summary_both_keep_their_decisions(project, workspace):
    decisions = ["Orders are exported as CSV", "Invoices are numbered by year"]
    summary = "Fixed the failing tests"
    call_tools(project.root, *[("finish", {"summary": summary, "decisions": d}) for d in decisions])
    assert {memory.text for memory in workspace.memories.standing()} == set(decisions)


def test_a_pinned_memory_is_never_crowded_out(project, workspace):
    pinned = workspace.memories.remember(PERSON, FACT).memory
    workspace.memories.editing.pin(PERSON, [pinned.id])
    for number in range(20):
        text = f"Queue number {number} is drained by worker {number} {'with care ' * 30}"
        workspace.memories.remember(PERSON, text, "decision")
    briefing = workspace.priming.prime("drain a queue")
    assert briefing.left_out
    assert pinned.id in briefing.text
