"""What keeps a large project quick. The times themselves are in benchmarks/window_scale.py."""

import gc
import json
import weakref
from dataclasses import replace
from itertools import product
from unittest.mock import Mock

from stillroom.core.actors import Door
from stillroom.core.per_object import per_object
from stillroom.evolution import wording_pairs
from stillroom.evolution.comparison import compare_once
from stillroom.memory.memory import moment
from stillroom.recipes.recipe import Recipe
from stillroom.workspace import watching
from stillroom.workspace.memory.browsing import RECORDED_MARKS, Filter

RECIPES = ".stillroom/recipes"


def test_only_a_recipe_that_changed_is_loaded_again(repository, workspace):
    repository.write(f"{RECIPES}/one.md", "# One\n")
    repository.write(f"{RECIPES}/two.md", "# Two\n")
    before = workspace.knowledge.shelf()
    assert workspace.knowledge.shelf() is before

    # As long as it was, and within the same tick of a coarse clock.
    repository.write(f"{RECIPES}/two.md", "# Owt\n")
    one, two = workspace.knowledge.shelf().recipes
    assert one is before.recipes[0]
    assert two.title == "Owt"


def test_one_look_holds_the_shelf_still_until_it_ends(repository, workspace):
    with workspace.knowledge.one_look():
        repository.write(f"{RECIPES}/one.md", "# One\n")
        assert not workspace.knowledge.shelf().recipes
    assert workspace.knowledge.shelf().recipes


def test_operations_are_parsed_once_and_still_follow_another_process(
    repository, workspace, open_workspace
):
    for text in ("The staging database is called harbour", "Releases go out on Tuesdays"):
        workspace.memories.remember(Door.TERMINAL, text)
    _, first = workspace.history.timeline().operations
    open_workspace(repository.root).history.undo(Door.TERMINAL)

    operations = workspace.history.timeline().operations
    assert [operation.undone for operation in operations] == [False, True, False]
    assert operations[-1] is first


def test_a_crowded_folder_is_watched_without_its_files(repository, workspace, monkeypatch):
    monkeypatch.setattr(watching, "MOST_FILES", 2)
    for path in ("few/a", "many/b", "many/c", "many/d"):
        repository.write(f"{RECIPES}/{path}.md", "# Title\n")
    names = {path.name for path in workspace.watching.paths()}
    assert {"few", "a.md", "many"} <= names
    assert names.isdisjoint({"b.md", "c.md", "d.md"})


def test_the_database_orders_and_filters_memories_as_python_would(workspace, tmp_path):
    times = {"noon": "12:00Z", "one in paris": "13:00+02:00", "morning": "09:00-04:00"}
    lines = [{"id": key, "text": key, "at": f"2024-05-01T{at}"} for key, at in times.items()]
    (tmp_path / "lines.jsonl").write_text("\n".join(map(json.dumps, lines)))
    memories = workspace.memories
    memories.transfer.import_file(Door.TERMINAL, tmp_path / "lines.jsonl")
    for tool in ("npm", "pnpm"):
        memories.remember(Door.TERMINAL, f"Use {tool} for installs", "decision")
    memories.remember(Door.MCP, "The staging database is called harbour")
    shared = memories.remember(Door.TERMINAL, "Always answer in short sentences", "preference")
    memories.editing.make_global(Door.TERMINAL, [shared.memory.id])
    memories.editing.pin(Door.TERMINAL, ["noon"])
    memories.editing.forget(Door.TERMINAL, ["morning"])
    everything = sorted(workspace.memory_store.all(), key=lambda each: moment(each.at))[::-1]
    assert {each.state for each in everything} == {"active", "forgotten", "superseded"}

    for state, kind, author, marks in product(
        ("", "active", "forgotten", "superseded"),
        ("", "fact", "decision"),
        ("", "agent"),
        ((), ("faded",), *((mark,) for mark in RECORDED_MARKS)),
    ):
        wanted = Filter("", state, kind, author, frozenset(marks))
        expected = [each.id for each in memories.browsing.passing(everything, wanted)]
        assert memories.browsing.newest_ids(wanted) == expected, wanted


def test_what_follows_from_a_recipe_is_worked_out_once_and_goes_with_it():
    copy_of, recipe = per_object(replace), Recipe("Title")
    copy = weakref.ref(copy_of(recipe))
    assert copy_of(recipe) is copy()
    del recipe
    gc.collect()
    assert copy() is None


def test_a_comparison_reads_only_the_sentences_of_a_new_recipe(tmp_path, monkeypatch):
    old = Recipe("Always use tabs for indentation", id="old")
    new = Recipe("Never use tabs for indentation", id="new")
    assert not compare_once([old], tmp_path).opposed
    keys_of = Mock(wraps=wording_pairs.keys_of)
    monkeypatch.setattr(wording_pairs, "keys_of", keys_of)

    assert compare_once([old, new], tmp_path).opposed == [(old, new)]
    keys_of.assert_called_once_with(new)
