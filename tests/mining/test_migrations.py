import pytest

from stillroom.mining.miner import mine
from tests.mining.projects import repeat, report, titles

OLD = "import legacy\nlegacy.send(message)"
NEW = "import mailer\nmailer.deliver(message)"


def write_in_commits(repository, files):
    for path, code in files:
        repository.write(path, code + "\n")
        repository.commit()


def test_the_newer_library_wins_while_it_is_the_minority(repository, tree):
    repeat(repository, "old{n}.py", "import requests", times=40)
    repository.commit()
    write_in_commits(repository, [(f"new{n}.py", "import httpx") for n in range(8)])
    [card] = mine(tree)
    assert card.recipe.title.startswith("Use httpx for HTTP requests, not requests")
    assert (card.follows, card.sites) == (8, 48)
    assert len(report(tree, card).findings) == len(card.exceptions) == 40


def test_a_call_that_commits_keep_replacing_makes_a_card(repository, tree):
    repeat(repository, "m{n}.py", OLD, times=30)
    repository.commit()
    write_in_commits(repository, [(f"m{n}.py", NEW) for n in range(8)])
    [card] = mine(tree)
    assert card.recipe.title.startswith("Call mailer.deliver, not legacy.send")
    assert (card.follows, card.sites) == (8, 30)


@pytest.mark.parametrize(
    "later",
    [["httpx", "requests"] * 8, ["httpx"] * 8 + ["requests"] * 4],
    ids=["both are still written", "the project went back"],
)
def test_a_form_that_does_not_win_is_no_migration(repository, tree, later):
    repeat(repository, "old{n}.py", "import requests", times=20)
    repository.commit()
    write_in_commits(repository, [(f"n{n}.py", f"import {name}") for n, name in enumerate(later)])
    assert titles(tree) == []


def test_a_first_commit_says_nothing_of_age(repository, tree):
    repeat(repository, "old{n}.py", "import requests", times=20)
    repeat(repository, "new{n}.py", "import httpx", times=8)
    repository.commit()
    assert titles(tree) == []
