import pytest

from stillroom.core.actors import Door
from tests.ui.samples import recipe_names


@pytest.fixture
def app(propose, elsewhere, start):
    for title in ("Alpha", "Beta", "Gamma"):
        elsewhere.inbox.accept(Door.TERMINAL, [propose(title)])
    return start("History")


def test_any_one_operation_can_be_undone_and_redone(app, project):
    app.select("Beta")
    assert "+ title: Beta" in app.text()
    assert "Terminal" in app.text()
    assert "on main" in app.text()

    app.click("Undo this")
    assert recipe_names(project) == ["alpha", "gamma"]
    assert "Undone" in app.text()
    app.click("Dismiss")
    app.click("Redo")
    assert recipe_names(project) == ["alpha", "beta", "gamma"]


def test_going_back_takes_back_all_that_came_after(app, project):
    app.select("Alpha")
    app.click("Go back to here")
    assert recipe_names(project) == ["alpha"]
    app.click("Undo")
    assert recipe_names(project) == ["alpha", "beta", "gamma"]


def test_an_outside_edit_is_listed_and_a_conflict_with_it_is_shown(app, project):
    path = ".stillroom/recipes/gamma.md"
    edited = project.read(path) + "Added by hand.\n"
    project.write(path, edited)
    app.wait_until(lambda: app.rows()[0].startswith("Outside edit"))

    app.select("Gamma")
    app.press("U")
    assert "The changes conflict" in app.text()
    assert "Added by hand." in app.text()
    assert project.read(path) == edited
