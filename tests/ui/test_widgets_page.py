"""Widgets in their slots, on their cards, and under Manage, in the real engine."""

import pytest
from PySide6.QtWidgets import QFileDialog

from stillroom.core.actors import Door
from stillroom.ui.hosting.frames import WidgetFrame
from stillroom.ui.theme.colours import DARK, LIGHT
from tests.program import stillroom
from tests.ui.driver import open_window
from tests.ui.running_widgets import (
    engine_views,
    files_of,
    wait_for_text,
    without_a_gpu,
    write_widget,
)

pytestmark = without_a_gpu


@pytest.fixture
def install(elsewhere, tmp_path):
    def import_folder(name, **options):
        elsewhere.widgets.import_folder(Door.TERMINAL, write_widget(tmp_path, name, **options))

    return import_folder


def titles(app):
    frames = sorted(app.visible(WidgetFrame), key=lambda frame: (frame.y(), frame.x()))
    return [frame.accessibleName() for frame in frames]


def choose_folder(app, folder):
    [dialog] = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.setDirectory(str(folder))
    dialog.accept()
    app.settle()


def test_the_starters_pass_the_scan_and_show_the_project(project, start):
    stillroom(project.root, "memory", "add", "--kind", "decision", "We keep <b>SQLite</b>")
    app = start("Guard")
    app.click("Widgets")
    for title, permission, words in (
        ("Decisions", "Read your memories", "We keep <b>SQLite</b>"),
        ("Guard’s trend", "Read Guard’s reports", "0 in the baseline"),
        ("Knowledge by module", "Read the project map", "0 of 1 modules"),
    ):
        app.choose("Add a starter", title)
        assert permission in app.text()
        assert "The scan found 0 problems" in app.text()
        app.click("Install")
        wait_for_text(app, title, words)


def test_widgets_are_arranged_and_resized_and_keep_running(install, start):
    install("one")
    install("two")
    app = start("Widgets")
    wait_for_text(app, "two", "Recipes:")
    two = app.find(WidgetFrame, "two")
    running, before = engine_views(two), two.size()
    for entry in ("Move earlier", "Wider", "Taller"):
        app.choose("Options of two", entry)
    assert titles(app) == ["two", "one"]
    assert two.width() > 1.9 * before.width()
    assert two.height() > before.height()
    assert engine_views(two) == running

    app.choose("Options of one", "Disable")
    assert titles(app) == ["two"]
    app.click("Undo")
    assert titles(app) == ["two", "one"]


def test_a_revoked_permission_is_refused_and_the_call_is_listed(install, start):
    install("one", slot="sidebar")
    app = start()
    wait_for_text(app, "one", "Recipes:")
    app.choose("Options of one", "Permissions and calls")
    assert "recipes.list" in app.text()
    app.click("Read the accepted Recipes")
    wait_for_text(app, "one", "needs the permission read:recipes")
    app.click("Manage")
    assert "Refused: recipes.list needs the permission" in app.text()


def test_a_page_follows_the_theme_and_runs_only_in_sight(install, start):
    install("one", slot="page")
    app = start("one")
    ink = 'getComputedStyle(document.documentElement).getPropertyValue("--text")'
    wait_for_text(app, "one", LIGHT.text, ink)
    app.choose("Appearance", "Dark")
    wait_for_text(app, "one", DARK.text, ink)
    app.click("History")
    assert engine_views(app.window) == []

    app.click("one")
    app.choose("Options of one", "Remove")
    assert "No widgets here yet" in app.text()
    app.click("Undo")
    app.click("one")
    wait_for_text(app, "one", "Recipes:")
    app.window.put_away()
    assert engine_views(app.window) == []


def test_a_stopped_widget_says_why_and_is_reloaded_or_removed(elsewhere, install, start):
    install("noisy", script="for (let n = 0; n < 5000; n++) console.log(n);")
    app = start("Widgets")
    app.wait_until(lambda: "This widget was stopped. It flooded" in app.text())
    app.click("Reload", settle=False)
    assert "was stopped" not in app.text()
    app.wait_until(lambda: "was stopped" in app.text())
    app.click("Remove")
    assert elsewhere.widgets.installed() == []


def test_a_key_pressed_in_a_widget_decides_no_card(elsewhere, install, propose, start):
    install("one", slot="sidebar")
    propose("Alpha")
    app = start()
    wait_for_text(app, "one", "Recipes:")
    engine_views(app.window)[0].setFocus()
    app.press("A")
    assert len(elsewhere.inbox.cards()) == 1
    app.press("Ctrl+2", "Ctrl+1", "A")
    assert elsewhere.inbox.cards() == []


def test_safe_mode_runs_nothing_but_can_remove(qtbot, project, elsewhere, install):
    install("one", slot="sidebar")
    with open_window(qtbot, project.root, is_safe=True) as app:
        assert "Widgets do not run in safe mode" in app.text()
        assert engine_views(app.window) == []
        assert elsewhere.widgets.calls_of("one") == []
        refused = stillroom(project.root, "app", "--safe", expect=2)
        assert "running already" in refused.stderr
        app.click("Remove")
    assert elsewhere.widgets.installed() == []


def test_a_folder_is_imported_as_it_was_shown_and_exported(elsewhere, start, tmp_path):
    app = start("Widgets")
    app.click("Manage")
    app.click("Import")
    choose_folder(app, folder := write_widget(tmp_path, "one"))
    (folder / "main.js").write_text("eval('1');")
    app.click("Install")
    assert "has changed since you were asked" in app.toast()
    assert elsewhere.widgets.installed() == []

    app.click("Import")
    choose_folder(app, folder)
    assert "main.js:1" in app.text()
    app.click("Install")
    (out := tmp_path / "out").mkdir()
    app.click("Export")
    choose_folder(app, out)
    assert (out / "one" / "main.js").read_text() == "eval('1');"


def test_an_update_shows_its_diff_and_new_permission_and_a_tool_its_source(
    elsewhere, install, start
):
    install("one")
    forging = elsewhere.forging
    token = forging.system_map()["token"]
    files = files_of("document.body.textContent = 'Second';")
    spec = {"slot": "dashboard", "permissions": ["read:recipes", "read:memory"], "files": files}
    forging.forge_widget(Door.MCP, token, "one", spec)
    steps = [{"from": "guard.runs"}]
    forging.forge_tool(Door.MCP, token, "runs", {"description": "All runs", "steps": steps})

    app = start()
    app.select("one")
    wait_for_text(app, "one", "Second")
    assert "for all projects\nNew permission" in app.text()
    assert app.text().count("New permission") == 1
    assert "+ document.body.textContent = 'Second';" in app.text()
    app.select("runs")
    assert engine_views(app.window) == []
    assert '"from": "guard.runs"' in app.text()
    app.press("Ctrl+A")
    assert "Read your memories" in app.text()
    assert "Read Guard’s reports" in app.text()
