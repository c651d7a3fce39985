"""The Ask panel and the deep scan, with a real client and a scripted server."""

import json
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit

from stillroom.core.actors import Door
from stillroom.forge.contract import WIDGET_EXAMPLE
from stillroom.forge.questions import QuestionOffered
from stillroom.ui.asking.answer_text import AnswerText
from stillroom.ui.asking.panel import AskPanel
from tests.agent.loopback import call, fail, say, stall
from tests.agent.scripts import FINDING, card, check, last_said, report
from tests.samples import write_sample_project
from tests.ui.running_widgets import without_a_gpu, write_widget
from tests.ui.samples import write_recipe


@pytest.fixture
def project(repository):
    write_recipe(repository, "warn", "Warn with stacklevel")
    write_recipe(repository, "cents", "Count in cents")
    repository.write("Makefile", "test:\n\ttrue\nlint:\n\ttrue\n")
    repository.write("app.py", "def main():\n    print('hello')\n")
    write_sample_project(repository)
    return repository


@pytest.fixture(autouse=True)
def waiting_card(propose):
    """With it, the window does not scan as it opens."""
    propose("Name the replacement")


def send(app, question, *, until=None):
    """With `until`, the answer is still on its way when these words have shown."""
    app.type(question, into="Question")
    app.press("Return", settle=not until)
    if until:
        app.wait_until(lambda: until in app.text())


def widget(script):
    files = {**WIDGET_EXAMPLE["files"], "main.js": script}
    listed = [{"path": path, "text": text} for path, text in files.items()]
    return call("widget", name="recipes", **{**WIDGET_EXAMPLE, "files": listed})


def test_with_no_provider_each_way_in_leads_to_settings(start):
    app = start()
    app.press("Ctrl+J")
    assert "Asking needs a model" in app.text()
    app.click("Explain")
    assert "needs a model, and none is chosen" in app.text()
    app.click("Open Settings")
    assert "New provider" in app.text()

    app.click("Close the Ask panel")
    app.press("Ctrl+1", "Ctrl+Shift+R")
    assert "A deep scan needs a model" in app.text()
    app.click("Open Settings")
    assert "New provider" in app.text()


def test_a_conversation_cites_follows_up_and_ends_with_a_purge(elsewhere, loopback, start):
    memory = elsewhere.memories.remember(Door.TERMINAL, "We warn for a year", "decision").memory
    elsewhere.memories.remember(Door.TERMINAL, "Lunch is at noon", "fact")
    markup = "<b>bold</b> ![x](picture.png) [here](page.html)"
    loopback.script(say(f"[recipe:warn] says so, for a year [memory:{memory.id}]. {markup}"))
    app = start()
    app.window.resize(1024, 700)
    app.press("Ctrl+J")
    send(app, "How do we warn?")
    assert f"[1] says so, for a year [2]. {markup}" in app.text()

    [answer] = app.visible(AnswerText)
    QTest.mouseClick(answer.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    app.settle()
    assert app.selected() == ["Warn with stacklevel"]
    app.click("[2] We warn for a year")
    assert app.selected() == ["We warn for a year"]
    assert app.window.width() == 1024
    controls = app.visible(QAbstractButton | QAbstractScrollArea | QLineEdit)
    assert [control for control in controls if not control.accessibleName()] == []

    loopback.script(fail(401), say("Since the first release."))
    send(app, "Since when?")
    assert "HTTP 401" in app.text()
    app.click("Try again")
    assert "Since the first release." in app.text()
    assert "HTTP 401" not in app.text()
    roles = [message["role"] for message in loopback.requests[-1].body["messages"]]
    assert roles == ["system", "user", "assistant", "user"]

    elsewhere.purging.purge(Door.TERMINAL, [memory.id])
    app.wait_until(lambda: "for a year" not in app.text())


def test_a_stalled_answer_holds_nothing_up_and_is_cancelled_or_quit(loopback, start):
    loopback.script(stall(say("The first half")), stall(say("Another start")))
    app = start()
    app.press("Ctrl+J")
    send(app, "Why?", until="The first")
    cards = app.rows()
    app.visible(AnswerText)[0].setFocus()
    app.press("A", settle=False)
    assert app.rows() == cards, "a letter in the panel decides no card"
    app.click("Accept", settle=False)
    app.wait_until(lambda: "Accepted" in app.toast())

    app.field("Question").setFocus()
    app.press("Esc")
    assert "Cancelled." in app.text()
    app.press("Esc")
    assert not app.visible(AskPanel)
    app.press("Ctrl+J")
    # The fixture now quits the app, and fails unless its threads end.
    send(app, "Why not?", until="Another")


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for make is a shell script.")
def test_each_command_is_shown_and_runs_only_if_confirmed(
    project, loopback, start, tmp_path, monkeypatch
):
    make = tmp_path / "make"
    make.write_text('#!/bin/sh\ntouch "ran-$1"\n')
    make.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    lint, test = (call("run_command", command=f"make {goal}") for goal in ("lint", "test"))
    loopback.script(lint, test, say("They pass."), lint)
    app = start()
    app.press("Ctrl+J")

    send(app, "Do the tests pass?", until="make lint")
    app.press("Return", "Space", settle=False)
    app.click("Skip", settle=False)
    app.wait_until(lambda: "make test" in app.text())
    app.press("Ctrl+Shift+Y")
    assert "They pass." in app.text()
    assert "declined" in last_said(loopback.requests[1])

    send(app, "And the linter?", until="make lint")
    app.click("Cancel")
    assert "Run this command?" not in app.text()
    assert [file.name for file in project.root.glob("ran-*")] == ["ran-test"]


@without_a_gpu
def test_a_widget_shows_its_repairs_and_a_check_its_card(loopback, start):
    loopback.script(check(), widget("eval('1');"), widget(WIDGET_EXAMPLE["files"]["main.js"]))
    app = start()
    app.click("Write a check")
    app.click("Review the card")
    assert "For each Python call" in app.text()

    app.click("New conversation")
    app.click("Make me a widget…")
    app.type("lists my Recipes\n")
    assert "Make me a widget that lists my Recipes" in loopback.requests[1].text
    assert "Repair 1 of 3" in app.text()
    app.click("Review the card")
    assert WIDGET_EXAMPLE["title"] in app.selected()[0]


@without_a_gpu
def test_a_widgets_question_is_never_sent_and_overwrites_nothing(
    loopback, elsewhere, start, tmp_path
):
    manifest = {"name": "chart", "slot": "dashboard", "permissions": ["ask"]}
    folder = write_widget(tmp_path, "chart", 'stillroom.call("ask.offer", {text: "Why so red?"});')
    (folder / "widget.json").write_text(json.dumps(manifest))
    elsewhere.widgets.import_folder(Door.TERMINAL, folder)
    app = start("Widgets")
    session = app.window.view.session

    def offer(text):
        session.read(lambda workspace: workspace.signals.emit(QuestionOffered("chart", text)), str)
        app.settle()

    app.wait_until(lambda: "Filled in by “chart”" in app.text())
    assert not app.field("Question").hasFocus()
    offer("Something else")
    assert app.field("Question").toPlainText() == "Why so red?"
    app.click("Use it")
    assert app.field("Question").toPlainText() == "Something else"

    app.type("My own words", into="Question")
    offer("Why so red?")
    assert app.field("Question").toPlainText() == "My own words"
    app.click("Use it")
    assert app.field("Question").toPlainText() == "My own words\nWhy so red?"
    assert not loopback.requests


def test_a_deep_scan_stops_with_its_window_and_resumes(loopback, start):
    loopback.script(report(FINDING), stall(), stall(), card())
    app = start()

    app.click("Deep scan", settle=False)
    app.wait_until(lambda: len(loopback.requests) == 2)
    app.window.put_away()
    app.window.present()
    app.window.open_project(None)
    app.settle()
    app.click("Deep scan", settle=False)
    app.wait_until(lambda: len(loopback.requests) == 3 and "producer" in app.text())
    app.click("Cancel")
    app.click("Resume")

    assert "The deep scan proposed 1 card · 1 step resumed" in app.text()
    app.click("Review them")
    assert app.selected() == ["Name the old function in its warning"]
    app.click("Details")
    assert "A helper for warnings" in app.text()
