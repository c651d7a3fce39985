import json

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError
from tests.memory.transcripts.chats import (
    claude_line,
    claude_memory,
    claude_session,
    codex_session,
    use_default_homes,
)

PERSON = Door.TERMINAL


@pytest.fixture
def root(repository, monkeypatch):
    use_default_homes(monkeypatch)
    return repository.root


def offered(workspace):
    return {offer.text: len(offer.sightings) for offer in workspace.past_chats.preview().offers}


def bring_in(workspace, *left_out):
    preview = workspace.past_chats.preview()
    ids = [offer.id for offer in preview.offers if offer.text in left_out]
    return workspace.past_chats.bring_in(PERSON, preview, ids)


def remembered(workspace):
    return {memory.text: memory for memory in workspace.memory_store.all() if memory.is_active}


def promotions(workspace):
    return [card for card in workspace.inbox.cards() if card.proposal.kind == "memory.promote"]


def test_a_preview_writes_nothing(workspace, root):
    claude_session(root, "one", "no, use pnpm")
    assert offered(workspace) == {"Use pnpm": 1}
    assert not workspace.history.timeline().operations
    assert not remembered(workspace)


def test_an_import_is_one_operation_and_is_offered_again_after_undo(workspace, root):
    claude_session(root, "one", "no, use pnpm", "never use var")
    claude_memory(root, "MEMORY.md", "- The build needs Java 21.")
    before = offered(workspace)
    bring_in(workspace, "Never use var")
    memories = remembered(workspace)
    assert {text: memory.author for text, memory in memories.items()} == {
        "Use pnpm": "person",
        "The build needs Java 21.": "agent",
    }
    assert memories["Use pnpm"].source == "Claude Code session one, line 1"
    assert memories["Use pnpm"].at.startswith("2026-03-01")
    assert offered(workspace) == {}

    workspace.history.undo(PERSON)
    assert not remembered(workspace)
    assert offered(workspace) == before


def test_a_second_run_brings_only_what_is_new(workspace, root):
    claude_session(root, "one", "no, use pnpm")
    stale = workspace.past_chats.preview()
    bring_in(workspace)
    assert workspace.past_chats.bring_in(PERSON, stale).operation is None
    claude_session(root, "one", "no, use pnpm", "never use var", "No. Use pnpm!")
    assert offered(workspace) == {"Never use var": 1}


def test_what_was_left_out_or_forgotten_stays_out_when_said_again(workspace, root):
    claude_session(root, "one", "no, use pnpm", "never use var")
    bring_in(workspace, "Never use var")
    workspace.memories.editing.forget(PERSON, [remembered(workspace)["Use pnpm"].id])
    claude_session(root, "two", "no, use pnpm", "never use var", day=2)
    assert offered(workspace) == {}
    assert workspace.past_chats.preview().already_decided == 2


def test_everything_can_be_left_out(workspace, root):
    claude_session(root, "one", "never use var")
    assert bring_in(workspace, "Never use var").operation.summary.startswith("Leave out 1 remark")
    assert offered(workspace) == remembered(workspace) == {}


def test_a_remark_from_three_sessions_becomes_a_card(workspace, root):
    claude_session(root, "one", "never commit to main")
    codex_session(root, "two", "Never commit to main.", day=2)
    bring_in(workspace)
    assert not promotions(workspace)
    claude_session(root, "three", "ugh, never commit to main!", day=3)
    assert workspace.past_chats.preview().offers[0].is_known
    bring_in(workspace)
    assert len(remembered(workspace)) == len(promotions(workspace)) == 1


def test_a_resumed_or_forked_session_is_no_second_sighting(workspace, root):
    line = claude_line(root, "never use var")
    original = claude_session(root, "one", line)
    claude_session(root, "resumed", line)
    claude_session(root, "with-new-ids", {**line, "uuid": "another"})
    codex_session(root, "parent", "never use eval")
    codex_session(root, "parent", "never use eval", ending=".zst")
    codex_session(root, "fork", "never use eval", day=2, forked_from_id="parent")
    codex_session(root, "fork-of-fork", "never use eval", day=3, forked_from_id="fork")
    assert offered(workspace) == {"Never use var": 1, "Never use eval": 1}
    bring_in(workspace)
    original.unlink()
    claude_session(root, "resumed-again", line)
    assert offered(workspace) == {}


def test_no_secret_and_nothing_left_out_is_stored(workspace, root, private_home):
    secret = f"ghp_{'a1' * 18}"
    claude_session(root, "one", f"always use {secret} for releases", "never use zanzibar")
    claude_memory(root, "MEMORY.md", f"- The deploy key is {secret}")
    assert secret not in json.dumps(offered(workspace))
    bring_in(workspace, "Never use zanzibar")
    files = [file for file in (private_home / "stillroom").rglob("*") if file.is_file()]
    stored = b"".join(file.read_bytes() for file in files)
    assert b"for releases" in stored
    assert secret.encode() not in stored
    assert b"zanzibar" not in stored


def test_an_agent_or_a_mistyped_id_imports_nothing(workspace, root):
    claude_session(root, "one", "never use var")
    preview = workspace.past_chats.preview()
    with pytest.raises(RefusedError):
        workspace.past_chats.bring_in(Door.MCP, preview)
    with pytest.raises(NotFoundError, match="no remark abc"):
        workspace.past_chats.bring_in(PERSON, preview, ["abc"])
    assert offered(workspace) == {"Never use var": 1}
