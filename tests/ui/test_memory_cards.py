from stillroom.core.actors import Door
from tests.ui.samples import recipe_names


def test_a_promotion_card_shows_its_trail(project, elsewhere, start):
    for client in ("Claude Code", "Codex", "Cursor"):
        elsewhere.memories.remember(Door.MCP, "Use pnpm", source=client, conversation=client[:2])
    app = start()
    assert "Said in 3 separate conversations" in app.text()
    assert "Codex" in app.text()
    app.click("Accept")
    assert recipe_names(project) == ["use-pnpm"]


def test_an_agents_contradiction_shows_both_sides(elsewhere, start):
    mine = elsewhere.memories.remember(Door.TERMINAL, "The port is 8080").memory
    elsewhere.memories.remember(Door.MCP, "The port is 9090", conversation="a")
    app = start()
    assert "The port is 8080" in app.text()
    app.click("Accept")
    assert elsewhere.memory_store.get(mine.id).state == "superseded"
    app.click("Undo")
    assert app.selected() == ["The port is 9090"]
