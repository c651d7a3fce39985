import pytest

from stillroom.guard.guard import Guard
from stillroom.mining.miner import mine
from tests.mining.habits import HABITS
from tests.mining.projects import numbered, repeat, report, titles

TIMEOUT = "import remote\nremote.get(url, timeout=5)\n"
NO_TIMEOUT = "import remote\nremote.get(url)\n"


@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.title)
def test_a_habit_becomes_a_card_that_guard_enforces(repository, tree, habit):
    repeat(repository, habit.path, habit.follows)
    for path, code in habit.support:
        repository.write(path, code)
    [card] = [card for card in mine(tree) if card.recipe.title == habit.title]
    assert card.exceptions == ()
    assert card.examples[0].code in card.recipe.body
    Guard(tree).verify_examples(card.recipe.checks[0])

    repository.write(numbered(habit.path, 98), numbered(habit.follows, 98) + "\n")
    assert report(tree, card).findings == ()

    planted = numbered(habit.path, 99)
    repository.write(planted, habit.breaks + "\n")
    found = report(tree, card)
    expected = [(planted, habit.breaks.count("\n") + 1, "violation")]
    assert [(each.path, each.line, each.state) for each in found.findings] == expected

    [again] = [each for each in mine(tree) if each.key == card.key]
    found = report(tree, again)
    assert (again.sites, again.follows) == (found.rules[0].sites, found.rules[0].sites - 1)
    assert [(site.path, site.line, site.code) for site in again.exceptions] == [
        (each.path, each.line, each.code) for each in found.findings
    ]


@pytest.mark.parametrize(
    ("code", "support"),
    [
        ("from log import audit\naudit('x', actor=me)", "def audit(event, *, actor): ..."),
        ("from log import Entry\nEntry(1, id=2)", "class Entry:\n  size: int\n  id: int"),
        (
            "from log import Child\nChild(1, id=2)",
            "class Base:\n  def __init__(self, a, id): ...\nclass Child(Base): ...",
        ),
        ("from library import Point\nPoint(x=1, y=2)", ""),
        ("import os, sys\nfrom pathlib import Path", ""),
        ("class A{n}Error(Exception): ...", ""),
        ("class A:\n  @property\n  def is_a{n}(self): ...", ""),
    ],
)
def test_what_is_forced_or_universal_makes_no_card(repository, tree, code, support):
    repeat(repository, "m{n}.py", code)
    repository.write("log.py", support)
    assert titles(tree) == []


def test_thin_or_divided_evidence_makes_no_card(repository, tree):
    repository.write("one.py", TIMEOUT * 30)
    assert titles(tree) == []
    repeat(repository, "a{n}.py", TIMEOUT)
    repeat(repository, "b{n}.py", NO_TIMEOUT)
    assert titles(tree) == []


def test_tests_that_differ_are_left_out_of_the_rule(repository, tree):
    repeat(repository, "m{n}.py", "import typing as t")
    [before] = mine(tree)
    assert "tests" not in before.recipe.checks[0]
    repeat(repository, "tests/test_{n}.py", "from typing import Any")
    [card] = mine(tree)
    assert (card.key, card.sites, card.recipe.checks[0]["tests"]) == (before.key, 12, "skip")
    assert report(tree, card).findings == ()


def test_a_rule_is_narrowed_to_the_folder_where_it_holds(repository, tree):
    repeat(repository, "[api]/m{n}.py", TIMEOUT, times=16)
    repeat(repository, "jobs/m{n}.py", NO_TIMEOUT)
    [card] = mine(tree)
    assert card.recipe.title == "Pass timeout to remote.get (in [api]/)"
    [result] = report(tree, card).rules
    assert (result.sites, result.violations) == (card.sites, 0) == (16, 0)


def test_one_family_seen_two_ways_makes_one_card(repository, tree):
    repeat(repository, "jobs/m{n}.py", "from queue_kit import Task\nclass A{n}Job(Task): ...")
    assert titles(tree) == ["Derive *Job classes from Task", "Name subclasses of Task *Job"]


def test_cards_come_best_first_and_the_same_every_time(repository, tree):
    repeat(repository, "m{n}.py", TIMEOUT, times=5)
    repeat(repository, "t{n}.py", "import typing as t", times=30)
    assert titles(tree) == ["Import typing as t", "Pass timeout to remote.get"]
    assert mine(tree) == mine(tree)


def test_an_empty_project_has_no_cards(tree):
    assert mine(tree) == []


def test_extending_a_member_of_the_family_is_never_an_exception(repository, tree):
    repository.write("app/__init__.py", "class AppError(Exception): ...")
    repeat(repository, "app/m{n}.py", "from app import AppError\nclass A{n}Error(AppError): ...")
    repository.write(
        "tests/test_a.py",
        "from app import AppError\nclass FakeError(AppError): ...\nclass OddError(FakeError): ...",
    )
    [card] = [card for card in mine(tree) if card.noun == "classes"]
    assert (card.sites, card.exceptions) == (12, ())


@pytest.mark.parametrize(
    ("path", "stray", "title"),
    [
        ("src/my-part{n}.ts", "src/myPart.ts", "Name files in kebab-case"),
        ("src/a{n}.spec.ts", "src/b.test.ts", "Name test files *.spec.ts"),
        (
            "src/__tests__/a{n}.test.ts",
            "src/b.test.ts",
            "Keep tests in __tests__/, not beside the code",
        ),
    ],
)
def test_how_files_are_named_and_placed(repository, tree, path, stray, title):
    repeat(repository, path, "run()")
    [card] = [card for card in mine(tree) if card.recipe.title == title]
    repository.write(stray, "run()\n")
    assert [finding.path for finding in report(tree, card).findings] == [stray]


def test_an_argument_of_the_standard_library_counts_by_position_too(repository, tree):
    repeat(repository, "m{n}.py", "from datetime import datetime\ndatetime.now(tz=UTC)")
    [card] = [card for card in mine(tree) if card.recipe.title == "Pass tz to datetime.now"]
    repository.write("new.py", "from datetime import datetime\ndatetime.now(UTC)\ndatetime.now()\n")
    assert [finding.line for finding in report(tree, card).findings] == [3]


@pytest.mark.parametrize(("exceptions", "is_offered"), [(1, True), (2, False)])
def test_a_matter_of_taste_allows_fewer_exceptions(repository, tree, exceptions, is_offered):
    repeat(repository, "m{n}.py", "from pathlib import Path\nPath(name)\n" + TIMEOUT, times=24)
    repeat(repository, "x{n}.py", "import os\nos.path.join(a, b)\n" + NO_TIMEOUT, exceptions)
    assert "Pass timeout to remote.get" in titles(tree)
    assert ("Use pathlib, not os.path" in titles(tree)) == is_offered


def test_examples_that_go_their_own_way_are_left_out(repository, tree):
    repeat(repository, "app/m{n}.py", TIMEOUT)
    repeat(repository, "examples/m{n}.py", NO_TIMEOUT)
    [card] = mine(tree)
    assert (card.recipe.title, card.sites) == ("Pass timeout to remote.get", 12)
    assert report(tree, card).findings == ()


def test_a_card_of_a_lesser_language_names_it(repository, tree):
    repeat(repository, "src/m{n}.ts", "run()", times=30)
    repeat(repository, "m{n}.js", "import { a } from './a.js'")
    assert "End relative imports with .js (JavaScript)" in titles(tree)


def test_what_a_trait_asks_for_makes_no_card(repository, tree):
    code = "struct A{n}; impl Service for A{n} { type Reply = u8; fn poll(&self) { x.poll() } }"
    repeat(repository, "src/m{n}.rs", code)
    assert titles(tree) == []
