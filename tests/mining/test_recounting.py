import pytest

from stillroom.mining.miner import mine
from stillroom.mining.recounting import MAX_EDITED_FILES, MIN_FILES
from tests.mining.projects import repeat

TIMEOUT = "import remote\nremote.get(url, timeout=5)"
NO_TIMEOUT = "import remote\nremote.get(url)"


@pytest.fixture
def large(repository, tree, monkeypatch):
    """A project that has been searched once, and whose files count as edited long ago."""
    repeat(repository, "m{n}.py", TIMEOUT)
    repeat(repository, "plain{n}.py", "", times=MIN_FILES)
    monkeypatch.setattr("stillroom.source.reader._SETTLED_NS", 0)
    mine(tree)
    return repository


def rescan(tree):
    """The cards, and whether it took a search to find them."""
    stages = set()
    cards = mine(tree, lambda stage, done, total: stages.add(stage))
    return cards, "Finding conventions" in stages


def test_an_edit_is_counted_without_a_search(large, tree):
    large.write("m3.py", NO_TIMEOUT)
    [card], has_searched = rescan(tree)
    assert not has_searched
    assert (card.follows, [site.path for site in card.exceptions]) == (11, ["m3.py"])

    large.write("added.py", "")
    assert rescan(tree) == ([card], True)


def test_a_convention_that_an_edit_ends_is_not_offered(large, tree):
    repeat(large, "m{n}.py", NO_TIMEOUT, times=3)
    assert rescan(tree) == ([], True)


def test_a_convention_that_many_edits_start_is_found(large, tree):
    repeat(large, "plain{n}.py", "import typing as t", times=MAX_EDITED_FILES + 1)
    assert "Import typing as t" in [card.recipe.title for card in mine(tree)]
