"""The app reviews the Recipes when the code moves, and shows what it finds."""

import threading

import pytest

from stillroom.core.actors import Door
from stillroom.ui import resident
from stillroom.ui.tray import reviewer
from stillroom.workspace.health.evolving import Evolving
from stillroom.workspace.health.review_signals import paths_that_signal
from tests.program import stillroom
from tests.ui.driver import open_window
from tests.ui.samples import write_recipe

TITLE = "Start in main"
CITES_MAIN = "do: Call `main`.\nsources:\n  - {path: app.py, symbol: main, line: 1}\n"


@pytest.fixture(autouse=True)
def cited(project, monkeypatch):
    monkeypatch.setattr(reviewer, "GATHER_MILLISECONDS", 0)
    monkeypatch.setattr(reviewer, "_MOST_GATHER_MILLISECONDS", 0)
    write_recipe(project, "main", TITLE, CITES_MAIN)
    project.commit()


def come_to_rest(app):
    """It never would, if a review started the next."""
    app.wait_until(lambda: not (app.resident.is_busy or app.resident.projects.awaits_review))
    app.settle()


def test_a_moved_file_brings_a_mend_and_the_links_lead_both_ways(project, start):
    app = start("Knowledge")
    assert "Healthy" in app.text()
    project.git("mv", "app.py", "cli.py")
    project.commit()
    app.wait_until(lambda: "1 open card would change it" in app.text())
    come_to_rest(app)
    assert "1 decaying" in app.text()

    app.press("C")
    text = app.text()
    assert text.index("The change") < text.index("path: cli.py") < text.index("Concerns 1 Recipe")
    app.click(TITLE)
    assert app.selected() == [TITLE]
    app.press("C")
    app.press("A")
    app.click("Knowledge")
    app.wait_until(lambda: "Healthy" in app.text())
    assert "path: cli.py" in project.read(".stillroom/recipes/main.md")


def test_in_the_tray_a_save_in_place_files_a_card_and_its_undoing_withdraws_it(
    qtbot, project, monkeypatch
):
    monkeypatch.setattr(resident, "_TRAY_PATIENCE_MILLISECONDS", 600_000)
    code = project.read("app.py")
    with open_window(qtbot, project.root, in_tray=True) as app:
        (project.root / "app.py").write_text("LIMIT = 1\n")
        app.wait_until(lambda: "project · 1 card waiting" in app.tray_entries())
        come_to_rest(app)
        (project.root / "app.py").write_text(code)
        app.wait_until(lambda: "project · no cards" in app.tray_entries())
        come_to_rest(app)


def test_a_guard_run_starts_a_review_which_holds_up_no_operation(project, start, monkeypatch):
    app = start("Guard")
    come_to_rest(app)
    began, may_end = threading.Event(), threading.Event()
    review = Evolving.review

    def slow_review(evolving, progress):
        began.set()
        may_end.wait()
        return review(evolving, progress)

    monkeypatch.setattr(Evolving, "review", slow_review)
    try:
        app.click("Run Guard", settle=False)
        app.wait_until(began.is_set)
        session = app.window.view.session
        session.perform(lambda workspace: workspace.knowledge.retire(Door.WINDOW, "main"))
        app.wait_until(lambda: not session.snapshot.shelf.active_recipes)
    finally:
        may_end.set()


def test_guard_in_a_terminal_starts_a_review_and_its_failure_is_told(project, start, monkeypatch):
    app = start()
    come_to_rest(app)

    def fail(evolving, progress):
        raise OSError("the disk is full")

    monkeypatch.setattr(Evolving, "review", fail)
    stillroom(project.root, "guard")
    app.wait_until(lambda: "not rechecked: the disk is full" in app.toast())


def test_ignored_folders_are_not_watched_and_cited_files_come_first(project, elsewhere):
    project.write(".gitignore", "node_modules/\n")
    project.write("node_modules/left/pad.js", "")
    for number in range(20):
        project.write(f"shop/part_{number}.py", "")
    watched = paths_that_signal(elsewhere)
    assert {str(project.root / path) for path in ("shop", "shop/part_7.py")} <= watched
    assert not any("node_modules" in path for path in watched)

    few = paths_that_signal(elsewhere, most=5)
    assert str(project.root / "app.py") in few
    assert sum("shop" in path for path in few) == 3
