import pytest

from stillroom.core.actors import Door
from stillroom.ui.palette.command import Command, matching
from stillroom.ui.theme.colours import DARK, colours
from tests.ui.driver import open_window
from tests.ui.samples import write_recipe

FIELD = "Search or run a command"


def is_open(app):
    return any(widget.accessibleName() == FIELD for widget in app.visible(object))


def offered(app):
    return {each.title: each.keys for each in app.find(object, "Results").commands}


def run(app, words):
    app.press("Ctrl+K")
    app.type(words)
    app.press("Return")


def test_it_runs_the_pages_own_actions_and_the_projects(propose, start):
    propose("Alpha")
    propose("Beta")
    app = start()

    app.click("Search everything")
    keys = {"Accept": "A", "Scan": "Ctrl+R", "Map": "Ctrl+6", "Undo": "Ctrl+Z", "Quit": "Ctrl+Q"}
    assert keys.items() <= offered(app).items()
    # These letters and keys would decide cards on the page underneath.
    app.type("learn")
    app.press("Ctrl+2", "Esc")
    assert (is_open(app), len(app.rows())) == (False, 2)
    assert app.window.focusWidget() is app.list

    run(app, "reject")
    assert len(app.rows()) == 1
    run(app, "undo")
    assert len(app.rows()) == 2
    run(app, "add memory")
    app.type("Lunch is at noon")
    app.press("Ctrl+S")
    assert app.rows() == ["Lunch is at noon"]
    app.press("Ctrl+K")
    assert {"Forget", "Promote to a Recipe"} <= offered(app).keys()
    assert "Accept" not in offered(app)
    app.press("Ctrl+K")
    assert not is_open(app)


def test_it_opens_recipes_and_memories_and_enter_waits_for_the_answer(project, elsewhere, start):
    write_recipe(project, "apples", "Peel the apples")
    write_recipe(project, "pears", "Poach the pears")
    elsewhere.memories.remember(Door.TERMINAL, "The quinces ripen in October")
    app = start()

    run(app, "quinc")
    assert app.selected() == ["The quinces ripen in October"]
    app.press("Ctrl+K")
    app.type("apples")
    assert list(offered(app)) == ["Peel the apples"]
    app.field(FIELD).setText("pears")
    app.press("Return")
    assert (app.window.view.front, app.selected()) == ("knowledge", ["Poach the pears"])
    run(app, "zzzz")
    assert "Nothing matches" in app.text()


def test_it_works_before_any_project_is_open(qtbot):
    with open_window(qtbot) as app:
        run(app, "theme dark")
        app.wait_until(lambda: colours() is DARK)


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("scan", ["Scan", "Scan again", "Deep scan"]),
        ("SC de", ["Deep scan"]),
        ("can", []),
        ("扫描", ["深度扫描"]),
    ],
)
def test_a_query_finds_the_starts_of_words(query, titles):
    commands = [Command(t, print, "") for t in ("Deep scan", "Scan again", "Scan", "深度扫描")]
    assert [command.title for command in matching(commands, query)] == titles
