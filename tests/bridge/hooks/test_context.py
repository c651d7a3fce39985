import pytest

from stillroom.workspace.sessions.agent_sessions import KEPT_SESSIONS, AgentSession
from tests.bridge.hooks.agent import text_of


@pytest.fixture(autouse=True)
def more_recipes(project):
    project.write(
        ".stillroom/recipes/cents.md",
        """\
        ---
        title: Use integer cents for money
        applies_to: ["shop/billing.py"]
        do: Round prices before the invoice is made.
        ---
        """,
    )
    project.write(".stillroom/recipes/old.md", "---\nstate: deprecated\n---\n# Money as floats\n")


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("deprecated things should warn", ["stacklevel"]),
        ("How do we store MONEY?", ["cents"]),
        ("the price on invoices is off", ["cents"]),
        ("tidy shop/billing.py.", ["cents"]),
        ("what is the price of tea", []),
        ("please use it and make the tests pass", []),
        ("is it to be?", []),
        ("", []),
    ],
)
def test_a_prompt_gets_only_the_recipes_that_it_is_about(claude, prompt, expected):
    text = text_of(claude.prompt(prompt))
    assert [name for name in ("cents", "old", "stacklevel") if f"[{name}]" in text] == expected
    assert bool(text) == bool(expected)


def test_nothing_is_repeated_until_the_context_is_compacted(claude, agent_of):
    assert "[cents]" in text_of(claude.prompt("money"))
    assert claude.prompt("money") == {}
    assert "[cents]" in text_of(agent_of("claude", session="other").prompt("money"))
    assert "[cents]" in text_of(claude.start("compact"))
    assert claude.prompt("warnings") == {}


def test_gemini_is_reminded_on_each_turn_since_it_keeps_a_reminder_for_one(agent_of):
    gemini = agent_of("gemini")
    assert all("[cents]" in text_of(gemini.prompt("money")) for _ in range(2))


@pytest.mark.parametrize(("client", "event"), [("cursor", "preCompact"), ("gemini", "PreCompress")])
def test_a_client_that_only_announces_compaction_is_primed_on_the_next_prompt(
    agent_of, client, event
):
    agent = agent_of(client)
    agent.start()
    assert agent.fire(event, trigger="manual") == {}
    assert "[cents]" in text_of(agent.prompt("go on"))
    assert agent.prompt("go on") == {}


def test_a_project_with_no_recipes_starts_in_silence(project, claude):
    for file in (project.root / ".stillroom/recipes").iterdir():
        file.unlink()
    assert claude.start() == {}


def test_only_a_redacted_excerpt_of_a_prompt_is_kept(project, claude, workspaces):
    claude.prompt(f"use ghp_{'a1' * 18} for \ud800 " + "and more " * 100_000)
    [noted] = workspaces.open(project.root).activity.latest()
    assert noted.asked.startswith("use REDACTED for")
    assert len(noted.asked) < 100


def test_the_sessions_that_were_idle_longest_are_forgotten(tmp_path):
    def visit(name):
        session = AgentSession(tmp_path, name)
        given = session.given()
        session.add_given(["cents"])
        session.close()
        return given

    for number in range(KEPT_SESSIONS + 1):
        visit("busy")
        visit(str(number))
    assert (visit("busy"), visit("0")) == ({"cents"}, set())
