from contextlib import closing

import pytest

from stillroom.core.errors import StillroomError
from stillroom.core.storage import files as database_files
from stillroom.core.storage.store import Store

SCHEMA = ["CREATE TABLE notes (text TEXT)"]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "notes.db", SCHEMA)) as opened:
        yield opened


@pytest.mark.parametrize(
    ("hindrance", "words"),
    [("max_page_count = 2", "the disk is full. Free some"), ("query_only = 1", "read-only. Make")],
)
def test_a_write_that_fails_names_the_place_the_cause_and_the_next_step(store, hindrance, words):
    store.run(f"PRAGMA {hindrance}")
    with pytest.raises(StillroomError, match=words) as raised, store.transaction():
        store.run("INSERT INTO notes VALUES (?)", "x" * 100_000)
    assert str(store.path) in raised.value.cause
    assert store.run("SELECT * FROM notes") == []


def test_a_store_that_another_program_holds_is_not_called_locked(store, monkeypatch):
    monkeypatch.setattr(database_files, "BUSY_TIMEOUT_MS", 1)
    with (
        closing(Store(store.path, SCHEMA)) as other,
        store.transaction(),
        pytest.raises(StillroomError, match="Another program") as raised,
    ):
        other.run("INSERT INTO notes VALUES ('late')")
    assert "locked" not in str(raised.value)


@pytest.mark.parametrize(("path", "words"), [("", "Is a directory"), ("file/a.db", "File exists")])
def test_a_store_that_cannot_be_opened_says_why(tmp_path, path, words):
    (tmp_path / "file").touch()
    with pytest.raises(StillroomError, match=words):
        Store(tmp_path / path, SCHEMA)
