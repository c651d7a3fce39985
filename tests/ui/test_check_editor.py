import threading

import pytest
from PySide6.QtCore import QObject

from stillroom.ui.worker import LatestOnly
from tests.ui.samples import NO_PRINT_YAML, recipe_names, write_recipe


def retype(app, text):
    app.field("Checks").setPlainText(text)
    app.settle()


def test_a_new_check_shows_its_matches_as_it_is_typed_and_saves(project, start):
    app = start("Guard")
    app.click("New check")
    app.type("- each: call\nwhere: {name: print}", into="Checks")
    assert "Forbids every call where name is print." in app.text()
    assert "1 violation · in 1 file" in app.text()
    assert "app.py:2" in app.text()

    app.press("Ctrl+S")
    assert "no title" in app.text()
    app.type("No print", into="Title")
    app.press("Ctrl+S")
    assert recipe_names(project) == ["no-print"]
    assert app.rows()[2:] == ["No print", "app.py:2"]


@pytest.mark.parametrize("layer", ["Facts", "Text", "Syntax queries", "Across files"])
def test_each_template_works_as_it_is(project, start, layer):
    write_recipe(project, "kind", "Be kind")
    app = start("Guard")
    app.click("Write a check for Be kind")
    app.choose("Add a template", layer)
    assert "In plain words" in app.text()
    app.press("Ctrl+S")
    assert 'Edit "Be kind"' in app.toast()
    assert "without a check" not in app.text()


def test_only_the_lines_of_the_checks_change(project, start):
    text = f"---\n# Ours\nTitle:  No print\n{NO_PRINT_YAML}    # Why\ndo: 'Log.'\n---\nNotes\n"
    file = project.write(".stillroom/recipes/a.md", text.replace("\n", "\r\n").encode())
    app = start("Knowledge")
    app.click("Checks")
    assert app.field("Checks").text() == f"{NO_PRINT_YAML}    # Why\n"
    retype(app, app.field("Checks").text().replace("print", "eval"))
    app.press("Ctrl+S")
    expected = text.replace("name: print", "name: eval").replace("\n", "\r\n")
    assert file.read_bytes() == expected.encode()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("checks:\n  - each: call\n  - each: cal\n", "Line 3: "),
        ("- each: call\n  where: {name: a}\n  requir: {name: b}\n", "Line 3: requir"),
        ("- each: call\n  where: {name: [\n", "not valid YAML"),
        (NO_PRINT_YAML + "state: deprecated\n", "Line 5: state is outside the checks"),
        (NO_PRINT_YAML + "---\n", "would end the front matter"),
        (NO_PRINT_YAML + "    passes: print(2)\n", "example"),
    ],
)
def test_a_faulty_check_is_explained_and_not_saved(project, start, typed, message):
    file = write_recipe(project, "kind", "Be kind")
    before = file.read_bytes()
    app = start("Guard")
    app.select("Be kind")
    app.press("E")
    retype(app, typed)
    assert message in app.text()
    app.press("Ctrl+S")
    assert file.read_bytes() == before
    assert app.field("Checks").text() == typed


def test_work_that_is_overtaken_is_cancelled_and_never_answered(qtbot):
    owner, started, answers = QObject(), threading.Event(), []
    latest = LatestOnly(owner)

    def endless(progress):
        started.set()
        while True:
            progress("reading", 0, 1)

    latest.request(endless, answers.append, answers.append)
    qtbot.waitUntil(started.is_set)
    for text in ("typed", "typed on"):
        latest.request(lambda progress, text=text: text, answers.append, answers.append)
    qtbot.waitUntil(lambda: not latest.is_busy)
    latest.stop().result()
    assert answers == ["typed on"]
