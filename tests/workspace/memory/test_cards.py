"""Promotion, and the merging of crowds."""

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError

PERSON = Door.TERMINAL
REMARK = "Use pnpm for installs"


def say(workspace, conversations, text=REMARK, **options):
    for conversation in conversations:
        kept = workspace.memories.remember(Door.MCP, text, conversation=conversation, **options)
    return kept.memory


def cards(workspace):
    return [card.proposal for card in workspace.inbox.cards()]


def test_three_conversations_make_a_card_a_recipe_and_a_rule_file(workspace):
    workspace.connections.connect(PERSON, ["agents"])
    memory = say(workspace, "aab")
    assert cards(workspace) == []
    say(workspace, "c", "Always use pnpm for installs.")
    [card] = cards(workspace)
    assert (card.kind, card.origin) == ("memory.promote", "memory")
    assert [step.conversation for step in card.trail] == ["a", "b", "c"]

    workspace.inbox.accept(PERSON, [card.id])
    rule_file = workspace.project.root / "AGENTS.md"
    assert REMARK in rule_file.read_text()
    assert workspace.memories.browsing.detail(memory.id).recipe.title == REMARK
    say(workspace, "d")
    assert cards(workspace) == []

    workspace.history.undo(PERSON)
    assert not rule_file.exists() or REMARK not in rule_file.read_text()
    assert cards(workspace) == [card]


def test_an_echo_is_no_sighting_even_if_it_comes_first(workspace):
    say(workspace, "a", is_echo=True)
    say(workspace, "bc")
    say(workspace, "de", is_echo=True)
    assert cards(workspace) == []


def test_repeating_a_command_on_one_day_is_one_conversation(workspace):
    for _ in range(3):
        memory = workspace.memories.remember(PERSON, REMARK).memory
    assert (memory.repeats, cards(workspace)) == (2, [])


def test_wrong_feedback_withdraws_the_card_until_it_is_said_again(workspace):
    memory = say(workspace, "abc")
    workspace.usage.wrong([memory.id], "x")
    assert workspace.memories.review([memory.id]) == []
    assert cards(workspace) == []
    say(workspace, "d")
    assert len(cards(workspace)) == 1


def test_a_rejection_holds(workspace):
    say(workspace, "abc")
    workspace.inbox.reject(PERSON, [cards(workspace)[0].id])
    say(workspace, "def")
    assert cards(workspace) == []


def test_a_card_is_open_only_while_its_memory_stands(workspace):
    memory = say(workspace, "abc")
    [card] = cards(workspace)
    workspace.memories.editing.forget(PERSON, [memory.id])
    assert cards(workspace) == []
    with pytest.raises(NotFoundError, match="has changed"):
        workspace.inbox.accept(PERSON, [card.id])
    workspace.history.undo(PERSON)
    assert cards(workspace) == [card]


def test_a_crowd_is_offered_for_merging(workspace):
    texts = [
        f"The {word} cache must be cleared after upgrades"
        for word in ("build", "wheel", "compiler")
    ]
    for text in texts:
        say(workspace, "a", text)
    [card] = cards(workspace)
    assert card.kind == "memory.merge"

    workspace.inbox.accept_all(PERSON)
    assert [item.memory.text for item in workspace.memories.browsing.listing().items] == texts[2:]
    assert say(workspace, "b", texts[0]).text == texts[2]
    workspace.history.undo(PERSON)
    assert workspace.memories.browsing.listing().total == 3
