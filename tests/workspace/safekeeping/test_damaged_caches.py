from contextlib import closing

import pytest

from stillroom.core.errors import DamagedCacheError
from stillroom.core.layout import stillroom_home
from stillroom.core.storage.cache import Cache, LooseCache
from stillroom.workspace.workspace import Workspace
from tests.formats.life import cli
from tests.samples import PERSON, STACKLEVEL_RECIPE, VIOLATING_CODE
from tests.workspace.safekeeping.damage import HARMS, harm

SCHEMA = "CREATE TABLE notes (text TEXT)"


def caches():
    files = (stillroom_home() / "projects").rglob("*")
    return [f for f in files if f.suffix in (".db", ".json") and "cache" in f.parts]


def answers(workspace):
    workspace.evolving.catch_up()
    workspace.activity.add("cursor", "mcp", "search", "cents", "")
    return (
        [hit.entry.id for hit in workspace.searching.search("stacklevel cents").hits],
        [recipe.title for recipe in workspace.knowledge.shelf().recipes],
        workspace.activity.latest()[0].asked,
        len(workspace.history.timeline().operations),
    )


@pytest.fixture
def root(sample):
    sample.write(".stillroom/recipes/stacklevel.md", STACKLEVEL_RECIPE)
    sample.write("shop/legacy.py", VIOLATING_CODE)
    with Workspace(sample.root) as workspace:
        workspace.memories.remember(PERSON, "Invoices are rounded to whole cents")
    return sample.root


def test_the_command_that_meets_the_damage_gives_the_right_answer(root):
    def everything():
        with Workspace(root) as workspace:
            return answers(workspace), cli(root, "guard", expect=1)["findings"]

    before = everything()
    assert len(before[0][0]) == 2
    for how in HARMS:
        harm(how, *caches(), *stillroom_home().glob("projects/*/activity-*.db"))
        assert everything() == before, how


def test_so_does_an_app_that_has_the_caches_open(root, open_workspace):
    running = open_workspace(root)
    before = answers(running)
    for how in HARMS:
        harm(how, *caches(), *stillroom_home().glob("projects/*/activity-*.db"))
        assert answers(running) == before, how
    assert answers(open_workspace(root)) == before


def test_processes_share_a_cache_again_after_it_was_deleted(tmp_path):
    file = tmp_path / "notes.db"
    with closing(LooseCache(file, SCHEMA)) as first:
        first.run("INSERT INTO notes VALUES ('old')")
        file.unlink()
        with closing(LooseCache(file, SCHEMA)) as second:
            second.run("INSERT INTO notes VALUES ('new')")
            assert first.run("SELECT * FROM notes") == [("new",)]


def test_a_cache_whose_rows_rest_on_each_other_tells_its_owner(tmp_path):
    with closing(Cache(tmp_path / "notes.db", SCHEMA)) as cache:
        cache.path.unlink()
        with pytest.raises(DamagedCacheError):
            cache.run("SELECT * FROM notes")
        assert cache.run("SELECT * FROM notes") == []
