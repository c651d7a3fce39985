"""A sample of the kills. tests/benchmarks/crashes.py makes them all."""

from itertools import count

import pytest

from stillroom.core.project import find_project
from tests.repository import Repository
from tests.resilience import scenarios
from tests.resilience.kills import (
    JOURNAL_COMMIT,
    kill_at_random,
    kill_at_steps,
    kill_during_recovery,
    killed_at,
    killed_before,
    steps_of,
)
from tests.resilience.scenarios import RECIPE, RECIPE_PATH, Rehearsal
from tests.resilience.stage import Stage


@pytest.mark.parametrize(
    ("scenario", "every"),
    [
        (scenarios.retire, 1),
        (scenarios.accept, 9),
        (scenarios.move_memory, 5),
        (scenarios.purge, 17),
    ],
)
def test_a_killed_operation_is_whole_or_absent_at_the_next_open(apart, scenario, every):
    assert apart(kill_at_steps, scenario, every).keys() == {"whole", "absent"}


def test_a_kill_during_recovery_changes_nothing(apart):
    assert apart(kill_during_recovery, scenarios.connect, 17).keys() == {"absent"}


def test_a_kill_at_random(apart):
    assert apart(kill_at_random, scenarios.reject, 3, "seed").total() == 3


def edit_after_a_kill(folder, old, new):
    rehearsal = Rehearsal(folder, scenarios.retire)
    stage = rehearsal.stage
    killed_before(stage, rehearsal.command, "commit", JOURNAL_COMMIT)
    half_done = stage.project.read(RECIPE_PATH)
    assert "state: deprecated" in half_done
    stage.project.write(RECIPE_PATH, half_done.replace(old, new))
    actions = [operation["action"] for operation in stage.run("history")]
    return stage.project.read(RECIPE_PATH), actions


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Stop.", "Rest.", RECIPE.replace("Stop.", "Rest.")),
        ("deprecated", "deprecated # mine", RECIPE.replace("active", "deprecated # mine")),
    ],
    ids=["other lines", "the same line"],
)
def test_a_hand_edit_after_the_crash_is_kept(apart, old, new, expected):
    # The first outside edit is the one that made the Recipe.
    assert apart(edit_after_a_kill, old, new) == (expected, ["outside_edit"] * 2)


def steps_of_accept(folder):
    rehearsal = Rehearsal(folder, scenarios.accept)
    return rehearsal.stage.project.root, steps_of(rehearsal.stage, rehearsal.command)


def test_each_write_is_synced_before_anything_relies_on_it(apart):
    root, steps = apart(steps_of_accept)
    recipes = root / ".stillroom" / "recipes"
    draft = str(recipes / ".name-the-replacement.md.stillroom-draft")
    intent = next(step for step in steps if "INTO intents" in step[1])
    journal = next(step for step in steps if step[1].endswith(JOURNAL_COMMIT))
    expected = [
        intent,
        ("mkdir", str(recipes)),
        ("fsync", str(recipes.parent)),
        ("fsync", draft),
        ("rename", str(recipes / "name-the-replacement.md")),
        ("fsync", str(recipes)),
    ]
    before_the_journal = iter(steps[: steps.index(journal)])
    assert [step for step in expected if step in before_the_journal] == expected


def test_the_intent_is_synced_as_it_is_stored(workspace):
    full = 2
    assert workspace._state.value("PRAGMA synchronous") == full


def memories_after_kills_of_adopt(folder):
    """What the clone has after each kill, and the earlier one once they have parted again."""
    stage, ends = Stage(folder), set()
    earlier = stage.work / "earlier"
    stage.project.git("clone", ".", str(earlier))

    def texts(project=None):
        return tuple(sorted(each["text"] for each in stage.run("memory", "list", project=project)))

    stage.run("memory", "add", "Old", project=Repository(earlier))
    stage.run("memory", "add", "New")
    command = ["adopt", find_project(earlier).id]
    stage.save()
    for number in count(0, 2):
        stage.reset()
        if not killed_at(stage, command, number):
            break
        here = texts()
        stage.attempt("adopt", "--undo")
        ends.add((here, texts(Repository(earlier))))
    return ends


def test_a_killed_adoption_is_whole_or_absent_and_can_be_undone(apart):
    assert apart(memories_after_kills_of_adopt) == {
        (("New",), ("Old",)),
        (("New", "Old"), ("Old",)),
    }
