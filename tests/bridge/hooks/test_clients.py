from unittest.mock import ANY

import pytest

from tests.bridge.hooks.agent import EVENTS, module, named, text_of
from tests.repository import Repository


def context(client, event):
    if client != "cursor":
        return {"hookSpecificOutput": {"hookEventName": event, "additionalContext": ANY}}
    verdict = {"continue": True} if event == "beforeSubmitPrompt" else {}
    return {**verdict, "additional_context": ANY}


SENT_BACK = {
    "claude": {"decision": "block", "reason": ANY},
    "codex": {"decision": "block", "reason": ANY},
    "cursor": {"followup_message": ANY},
    "gemini": {"decision": "deny", "reason": ANY},
}


@pytest.mark.parametrize("client", EVENTS)
def test_each_event_is_answered_in_the_clients_own_shape(project, agent_of, workspaces, client):
    agent = agent_of(client)
    replies = [
        agent_of(client, session="another").start(),
        agent.prompt("Deprecate old_orders, with a warning"),
        agent.write("shop/new.py", module("legacy")),
        agent.stop(),
    ]
    shapes = [context(client, event) for event in EVENTS[client][:3]]
    assert replies == [*shapes, SENT_BACK[client]]
    assert all("Pass stacklevel to warnings.warn" in text_of(reply) for reply in replies)
    for reply in replies[2:]:
        assert 'shop/new.py:5: warnings.warn("legacy")' in text_of(reply)
        assert 'warnings.warn("old", stacklevel=2)' in text_of(reply)
    assert agent.stop(again=True) == {}

    _, *noted = workspaces.open(project.root).activity.latest()
    assert [(each.client, each.door, each.event, each.given) for each in reversed(noted)] == [
        (client, "hook", event, text_of(reply))
        for event, reply in zip(EVENTS[client], replies, strict=True)
    ]
    assert project.git("status", "--short") == "?? shop/new.py\n"


def test_cursor_is_answered_once_though_it_also_runs_the_hooks_of_claude(project, agent_of):
    cursor = agent_of("cursor")
    assert cursor.fire("sessionStart", through="claude") == context("cursor", "sessionStart")
    assert cursor.fire("sessionStart", through="cursor") == {}

    file = project.write("shop/new.py", module("legacy"))
    edit = {"file_path": str(file), "old_string": module(), "new_string": module("legacy")}
    assert named(cursor.used("Write", edit, tool_use_id="1", through="cursor")) == ["legacy"]
    assert cursor.used("Write", edit, tool_use_id="1", through="claude") == {}


def test_an_agent_is_followed_into_a_work_tree_but_not_into_another_project(
    project, claude, tmp_path
):
    project.git("worktree", "add", str(tmp_path / "branch"))
    other = Repository.create(tmp_path / "other")
    other.write(".stillroom/recipes/foreign.md", "# A stranger's rule\n")
    assert "stranger" not in text_of(claude.fire("SessionStart", cwd=str(other.root)))

    (tmp_path / "branch/shop/new.py").write_text(module("legacy"))
    reply = claude.used("Write", {"file_path": "new.py"}, cwd=str(tmp_path / "branch/shop"))
    assert named(reply) == ["legacy"]
    assert "Pass stacklevel" in text_of(claude.fire("SessionStart", cwd=str(tmp_path / "gone")))
