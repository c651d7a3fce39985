import pytest

from tests.bridge.hooks.agent import EVENTS, RECIPE, module, named
from tests.repository import Repository


@pytest.fixture(autouse=True)
def old_violation(project):
    project.write("shop/legacy.py", module("committed"))
    project.commit()


@pytest.mark.parametrize("client", EVENTS)
def test_edits_made_in_a_shell_are_named_once(project, agent_of, client):
    agent = agent_of(client)
    project.write("shop/legacy.py", module("committed", "tracked"))
    project.write("shop/new/untracked.py", module("untracked"))
    (project.root / "shop/orders.py").unlink()
    assert agent.stop(again=True) == {}
    assert named(agent.stop()) == ["tracked", "untracked"]
    assert agent.stop() == {}
    project.write("shop/later.py", module("later"))
    assert named(agent.stop()) == ["later"]


def test_what_the_person_writes_between_turns_is_theirs(project, claude):
    project.write("shop/before.py", module("before"))
    claude.start()
    claude.prompt("go")
    assert claude.stop() == {}
    project.write("shop/between.py", module("between"))
    claude.prompt("go on")
    project.write("shop/between.py", module("between", "agents"))
    assert named(claude.stop()) == ["agents"]


def test_a_violation_is_named_again_unless_it_was_mended(claude):
    claude.prompt("go")
    claude.write("shop/new.py", module("mended", "left"))
    claude.write("shop/new.py", module("left"))
    assert named(claude.stop()) == ["left"]


def test_a_turn_outlasts_a_compaction_and_an_interruption(project, claude):
    claude.prompt("go")
    project.write("shop/new.py", module("early"))
    claude.start("compact")
    claude.prompt("and also")
    assert named(claude.stop()) == ["early"]


def test_code_that_was_only_moved_is_not_new(project, claude):
    project.write("shop/draft.py", module("persons"))
    claude.prompt("go")
    project.git("mv", "shop/legacy.py", "shop/renamed.py")
    (project.root / "shop/draft.py").rename(project.root / "shop/final.py")
    project.write("shop/with_copy.py", module("committed"))
    assert named(claude.stop()) == ["committed"]


def test_the_agents_commits_count_and_other_branches_do_not(project, claude):
    project.git("switch", "--create", "theirs")
    project.write("shop/theirs.py", module("theirs"))
    project.commit()
    project.git("switch", "main")

    claude.prompt("go")
    project.write("shop/first.py", module("first"))
    project.commit()
    project.git("switch", "--create", "topic")
    project.commit()
    assert named(claude.stop()) == ["first"]

    claude.prompt("go on")
    project.git("switch", "theirs")
    project.write("shop/second.py", module("second"))
    project.commit()
    assert named(claude.stop()) == ["second"]


def test_the_first_commit_counts(agent_of, tmp_path):
    project = Repository.create(tmp_path / "young")
    project.write(".stillroom/recipes/stacklevel.md", RECIPE)
    agent = agent_of("claude", project.root)
    agent.start()
    project.write("a.py", module("a"))
    project.commit()
    assert named(agent.stop()) == ["a"]


def test_an_agent_that_the_person_stopped_is_not_sent_back(project, agent_of):
    project.write("shop/new.py", module("legacy"))
    assert agent_of("cursor").fire("stop", status="aborted", loop_count=0) == {}
