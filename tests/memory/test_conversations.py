from datetime import UTC, datetime

import pytest

from stillroom.core.errors import NotFoundError
from stillroom.memory.conversations import FINISH, MAX_TOKENS, PAUSE, Conversations, Turn


@pytest.fixture
def now():
    return [datetime(2026, 3, 1, tzinfo=UTC)]


@pytest.fixture
def conversations(tmp_path, now):
    return Conversations(tmp_path / "conversations", lambda: now[0])


def test_a_finish_or_a_long_pause_starts_the_next_conversation(conversations, now):
    def add(tool):
        return conversations.add("ide", Turn(tool, "cursor")).id

    assert [add("prime"), add(FINISH), add("prime")] == ["ide-1", "ide-1", "ide-2"]
    now[0] += 2 * PAUSE
    assert add("search") == "ide-3"
    assert [each.id for each in conversations.recent(PAUSE)] == ["ide-3"]


def test_a_long_conversation_keeps_its_start_its_decisions_and_its_end(conversations):
    conversations.add("ide", Turn("prime", "cursor", "the task"))
    for number in range(400):
        if number == 50:
            conversations.add("ide", Turn("resume", "cursor", resumes="old-1"))
            conversations.add("ide", Turn("remember", "cursor", made=["m-1"]))
        conversations.add("ide", Turn("search", "cursor", f"{number} " * 100, [f"r{number}"]))
        assert (conversations.folder / "ide-1.jsonl").stat().st_size <= 4 * MAX_TOKENS
    whole = conversations.get("ide-1")
    assert whole.turns[0].asked == "the task"
    assert whole.turns[-1].asked.startswith("399 ")
    assert [turn.made for turn in whole.turns if turn.tool == "remember"] == [["m-1"]]
    assert not any(turn.asked.startswith("100 ") for turn in whole.turns)
    assert (whole.told, whole.origin) == ({f"r{number}" for number in range(400)}, "old-1")


@pytest.mark.parametrize("name", ["none-1", "../state", "", "a\0-1"])
def test_only_a_conversation_can_be_asked_for(conversations, name):
    with pytest.raises(NotFoundError, match="no conversation"):
        conversations.get(name)
