from datetime import UTC, datetime, timedelta

import pytest

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.workspace.sessions import note_rate
from stillroom.workspace.sessions.conversing import Caller


@pytest.fixture(autouse=True)
def low_limit(monkeypatch):
    monkeypatch.setattr(note_rate, "MOST_PER_HOUR", 1)


def test_a_flood_is_refused_and_other_sessions_go_on(workspace):
    def remember(connection, text):
        workspace.conversing.remember(Door.MCP, Caller(connection, "ide"), text, "fact")

    remember("first", "Releases are cut on Tuesdays")
    with pytest.raises(RefusedError, match="rate limit"):
        remember("first", "Staging is called quokka")
    remember("second", "The docs are built with Sphinx")
    assert len(workspace.memory_store.all()) == 2


def test_room_comes_back_after_an_hour():
    moments = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=m) for m in (0, 59, 60))
    rate = note_rate.NoteRate(lambda: next(moments))
    rate.count_one("first")
    with pytest.raises(RefusedError):
        rate.count_one("first")
    rate.count_one("first")
