"""A belief goes from agents' notes to the persona, and reaches agents in every project."""

import json

from stillroom.core.actors import Door
from tests.program import call_tools, stillroom, stillroom_json
from tests.repository import Repository

SMALL = "Always keep commits small and focused"
EMOJI = "Never use emoji in replies"


def test_only_a_belief_with_outside_support_reaches_agents_and_never_a_file(
    sample, open_workspace, tmp_path
):
    here, elsewhere = open_workspace(sample.root), Repository.create(tmp_path / "other")
    for conversation in ("a-1", "b-1", "c-1"):
        for text in (SMALL, EMOJI):
            here.memories.remember(Door.MCP, text, "preference", conversation=conversation)
    assert here.persona.synthesize().card is None

    here.memories.remember(Door.TERMINAL, SMALL)
    sample.write("CLAUDE.md", f"# Git\n\n- {SMALL}.\n")
    here.scanning.scan()
    here.inbox.accept_all(Door.TERMINAL, "imported")
    card = stillroom_json(elsewhere.root, "soul", "synthesize")["card"]
    promoted, blocked = stillroom_json(elsewhere.root, "soul", "audit")
    assert {each["provenance"] for each in promoted["evidence"]} == {"self", "curated", "external"}
    assert (blocked["status"], blocked["text"].rstrip(".")) == ("blocked", EMOJI)
    stillroom(elsewhere.root, "accept", card)

    [primed] = call_tools(elsewhere.root, ("prime", {"task": "mend the login"}))
    start = json.dumps({"hook_event_name": "SessionStart", "session_id": "s1"})
    hooked = stillroom(elsewhere.root, "hook", "claude", stdin=start).stdout
    for told in (primed.content[0].text, hooked):
        assert SMALL in told
        assert "emoji" not in told

    there = open_workspace(elsewhere.root)
    there.history.undo(Door.TERMINAL)
    assert SMALL not in there.priming.prime("").text
    there.history.redo(Door.TERMINAL)
    elsewhere.write(".stillroom/recipes/tabs.md", "# Indent with tabs\n")
    stillroom(elsewhere.root, "connect", "claude", "cursor", "copilot", "codex", "gemini", "agents")
    files = [file for file in elsewhere.root.rglob("*") if file.is_file()]
    assert sum(b"Indent with tabs" in file.read_bytes() for file in files) > 3
    assert [file for file in files if SMALL.encode() in file.read_bytes()] == []
