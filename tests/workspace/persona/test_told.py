import pytest

from stillroom.core.actors import Door
from stillroom.core.layout import PREFERENCES_FILE, home_file
from stillroom.memory.memory import Remark
from stillroom.workspace.sessions.conversing import Caller
from tests.samples import PERSON

PREFERENCES = (
    "Prefer small commits over large ones",
    "Never use emoji in a commit message",
    "Please make sure that you run the tests and the linter before the commit",
    "I would like you to explain the plan and the risks before a large change",
)


@pytest.fixture
def workspace(workspace):
    for text in PREFERENCES:
        workspace.persona.write(PERSON, text)
    return workspace


def test_prime_gives_the_prose_or_when_room_is_short_the_notation(workspace, repository):
    persona = workspace.persona.current()
    assert workspace.priming.prime("", budget=100).text.endswith(persona.prose)

    for number in range(60):
        repository.write(f".stillroom/recipes/r{number}.md", f"# Rule {number}\n{'Do. ' * 50}")
    for budget, rendering in ((1200, persona.prose), (130, persona.notation), (20, "")):
        briefing = workspace.priming.prime("", budget=budget)
        assert rendering in briefing.text
        assert briefing.has_persona == bool(rendering)
        assert len(briefing.text.encode()) <= 4 * budget


def test_a_damaged_persona_costs_an_agent_nothing_else(workspace):
    workspace.memories.remember(PERSON, "We deploy on Tuesdays", "decision")
    home_file(PREFERENCES_FILE).write_text("{")
    text = workspace.priming.prime("").text
    assert "cannot be read" in text
    assert "We deploy on Tuesdays" in text


def test_our_own_output_is_no_source_unless_asked_for_and_nor_is_an_agents_repeat(workspace):
    news = "The importer fails on large files, and small ones need two commits to the database"
    for text in (PREFERENCES[1], "The user prefers small commits over large ones", news):
        workspace.conversing.remember(Door.MCP, Caller("c0ffee", "claude"), text, "preference")
    assert [source.text for source in workspace.own_sources.collect()] == [news]
    [_, earlier] = workspace.own_sources.collect(include_soul=True)
    assert (earlier.text, earlier.provenance) == ("\n".join(PREFERENCES), "self")


def test_an_agents_memory_file_that_repeats_the_persona_is_no_source(workspace):
    place = "Claude Code memory file MEMORY.md, line 3"
    remark = Remark(PREFERENCES[1], "preference", "agent", place, "2026-02-01")
    workspace.memories.bring_in(PERSON, "Import", [remark])
    assert workspace.own_sources.collect() == []
