from contextlib import closing

import pytest

from stillroom.core.actors import Door
from stillroom.core.layout import stillroom_home
from stillroom.core.project import find_project
from stillroom.core.storage.backups import back_up, backups_of
from stillroom.core.storage.database import Database
from stillroom.core.storage.errors import DamagedStoreError
from stillroom.workspace.lookout import Lookout
from stillroom.workspace.workspace import Workspace
from tests.formats.life import cli
from tests.samples import PERSON, STACKLEVEL_RECIPE, suggest, write_recipe
from tests.workspace.safekeeping.damage import HARMS, harm

FACT = "Invoices are rounded to whole cents"


@pytest.fixture
def root(repository):
    cli(repository.root, "memory", "add", FACT)
    return repository.root


@pytest.fixture
def state(root):
    return find_project(root).state_folder / "state.db"


def memories(root):
    return sorted(memory["text"] for memory in cli(root, "memory", "list"))


def doctor(root):
    findings = cli(root, "doctor")["findings"]
    return "\n".join(each["message"] for each in findings if each["topic"] == "storage")


def set_aside():
    return [file.read_bytes() for file in (stillroom_home() / "set-aside").rglob("*.damaged")]


@pytest.mark.parametrize("how", HARMS)
def test_a_damaged_state_is_refused_untouched_and_the_doctor_restores_it(root, state, how):
    harm(how, state)
    damaged = [state.read_bytes()] if state.exists() else []
    for command in (["memory", "add", "More"], ["history"], ["export"]):
        assert "stillroom doctor" in cli(root, *command, expect=2)["next_step"]
    assert "Restored from the backup of 20" in doctor(root)
    assert set_aside() == damaged
    assert memories(root) == [FACT]
    assert cli(root, "audit")[0]["action"] == "restore"
    assert "Restored" not in doctor(root)


def test_a_lost_global_store_is_never_taken_for_an_empty_one(root):
    cli(root, "memory", "move", cli(root, "memory", "list")[0]["id"], "--to", "global")
    harm("deleted", stillroom_home() / "global.db")
    assert "global.db is missing" in cli(root, "memory", "list", expect=2)["error"]
    doctor(root)
    assert memories(root) == [FACT]


def test_what_is_missing_is_named_and_the_journal_agrees_with_the_files(root, state):
    [early] = backups_of(state)
    with Workspace(root) as workspace:
        write_recipe(workspace, "Name things well")
    for backup in backups_of(state)[:-1]:
        harm("garbage", backup.file)
    with closing(Database(state)) as database:
        database.run("UPDATE edits SET edit = 'torn'")

    told = doctor(root)
    assert f"{early.at.astimezone():%Y-%m-%d %H:%M:%S}" in told
    assert "Name things well" in told.partition("No longer in History")[2]
    assert cli(root, "history")[0]["summary"] == "Outside edit: added recipes/name-things-well.md"
    assert [recipe["id"] for recipe in cli(root, "recipes")] == ["name-things-well"]


def test_with_no_backup_it_starts_empty_and_says_so(root, state):
    backups_of(state)[0].file.unlink()
    harm("garbage", state)
    assert "no sound backup" in doctor(root)
    assert (memories(root), len(set_aside())) == ([], 1)


def test_an_app_that_holds_the_store_goes_on_with_the_restored_one(root, state, open_workspace):
    running = open_workspace(root)
    assert len(running.searching.search("cents").hits) == 1
    harm("emptied", state)
    with pytest.raises(DamagedStoreError):
        running.memories.remember(PERSON, "Lost in the damaged file")
    doctor(root)
    running.memories.remember(PERSON, "Orders ship on Fridays")
    assert memories(root) == [FACT, "Orders ship on Fridays"]
    assert len(running.searching.search("Fridays").hits) == 1


def test_a_backup_never_holds_half_an_operation(root, state):
    with closing(Database(state)) as database:
        database.run("INSERT INTO intents VALUES ('main', '[]')")
    back_up(state)
    with closing(Database(backups_of(state)[0].file)) as backup:
        assert backup.run("SELECT * FROM intents") == []


def test_looking_makes_no_backup(repository):
    repository.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    for command in (["scan"], ["search", "warn"], ["guard"]):
        cli(repository.root, *command)
    assert not list(stillroom_home().rglob("*.bak"))


def test_a_purge_reaches_the_backups_and_names_what_it_cannot(root, state):
    secret = cli(root, "memory", "add", "The vault opens with Zorblaxing")["id"]
    cli(root, "export")
    harm("truncated", state)
    doctor(root)
    with Workspace(root) as workspace:
        warnings = "\n".join(workspace.purging.purge(PERSON, [secret]).warnings)
    assert str(stillroom_home() / "set-aside") in warnings
    assert str(stillroom_home() / "exports") in warnings
    [backup] = backups_of(state)
    assert b"Zorblaxing" not in backup.file.read_bytes()
    harm("deleted", state)
    doctor(root)
    assert memories(root) == [FACT]


def test_after_a_restore_only_a_new_accept_is_news(sample, root, state, open_workspace):
    running = open_workspace(root)

    def accept_by_script(title):
        running.inbox.accept(Door.SCRIPT, [suggest(running, title, do=title).id])

    accept_by_script("Name things well")
    running.memories.remember(PERSON, "Orders ship on Fridays")
    back_up(state)
    running.memories.remember(PERSON, "Lost in the damaged file")
    accept_by_script("Log every order")
    lookout = Lookout(running)
    lookout.begin()
    harm("emptied", state)
    doctor(root)
    assert lookout.look().scripted_accepts == ()
    accept_by_script("Round once")
    [news] = lookout.look().scripted_accepts
    assert "Round once" in news.summary


def test_a_later_releases_store_is_never_taken_for_a_damaged_one(root, state):
    with closing(Database(state)) as later:
        later.run("ALTER TABLE edits RENAME COLUMN edit TO payload; PRAGMA user_version = 99")
    before = state.read_bytes()
    assert "format 99" in str(cli(root, "doctor", expect=1))
    assert (state.read_bytes(), set_aside()) == (before, [])
