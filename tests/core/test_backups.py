from contextlib import closing
from datetime import UTC, datetime, timedelta

import apsw
import pytest

from stillroom.core.storage import rolling_backups
from stillroom.core.storage.backups import back_up, backups_of
from stillroom.core.storage.errors import DamagedStoreError
from stillroom.core.storage.rolling_backups import RollingBackups
from stillroom.core.storage.store import Store
from tests.waiting import wait_until
from tests.workspace.safekeeping.damage import harm

FIRST = "CREATE TABLE notes (text TEXT)"
START = datetime(2027, 1, 1, tzinfo=UTC)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "notes.db", [FIRST])) as opened:
        opened.run("INSERT INTO notes VALUES ('kept')")
        yield opened


def rows_in(backup):
    with closing(apsw.Connection(str(backup.file))) as connection:
        return list(connection.execute("SELECT * FROM notes"))


def test_a_store_is_backed_up_as_it_was_before_a_migration(store):
    with closing(Store(store.path, [FIRST, "ALTER TABLE notes ADD done DEFAULT 0"])) as migrated:
        assert migrated.run("SELECT * FROM notes") == [("kept", 0)]
    [backup] = backups_of(store.path)
    assert backup.file.name.endswith(".format-1.bak")
    assert rows_in(backup) == [("kept",)]
    assert backup.file.stat().st_mode & 0o077 == 0


def test_few_backups_are_kept_and_they_reach_back_some_days(store):
    back_up(store.path, lambda: START, before_leaving_format=1)
    for hours in range(12, 24 * 7, 12):
        back_up(store.path, lambda hours=hours: START + timedelta(hours=hours))
    kept = [f"{backup.at:%d %H}" for backup in backups_of(store.path)]
    assert kept == ["07 12", "07 00", "06 12", "05 12", "04 12", "01 00"]


def test_the_latest_backup_comes_first_though_the_clock_was_set_back(store):
    back_up(store.path, lambda: START)
    store.run("DELETE FROM notes")
    back_up(store.path, lambda: START - timedelta(days=9))
    assert list(map(rows_in, backups_of(store.path))) == [[], [("kept",)]]


def test_a_large_store_is_backed_up_once_an_hour(store, monkeypatch):
    monkeypatch.setattr(rolling_backups, "_SMALL_BYTES", 0)
    for minutes in (0, 59, 60):
        now = START + timedelta(minutes=minutes)
        with closing(RollingBackups(store.path, lambda now=now: now)) as rolling:
            rolling.note_write()
    assert [f"{backup.at:%H:%M}" for backup in backups_of(store.path)] == ["01:00", "00:00"]


def test_a_damaged_store_displaces_no_backup_and_takes_no_more_work(store):
    back_up(store.path)
    good = backups_of(store.path)
    store.compact()
    harm("damaged in the middle", store.path)
    with pytest.raises(DamagedStoreError):
        back_up(store.path)
    assert backups_of(store.path) == good
    with pytest.raises(DamagedStoreError, match="stillroom doctor"):
        Store(store.path, [FIRST])
    with pytest.raises(DamagedStoreError):
        store.run_many("INSERT INTO notes VALUES (?)", [])


def test_the_last_write_of_a_burst_is_backed_up_though_no_other_follows(store, monkeypatch):
    monkeypatch.setattr(rolling_backups, "_SMALL_INTERVAL", timedelta(seconds=0.3))
    back_up(store.path)
    with closing(RollingBackups(store.path)) as rolling:
        store.run("INSERT INTO notes VALUES ('last')")
        rolling.note_write()
        wait_until(lambda: len(backups_of(store.path)) == 2)
        assert rows_in(backups_of(store.path)[0]) == [("kept",), ("last",)]
