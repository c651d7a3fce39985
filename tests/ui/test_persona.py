"""The Persona page and its card, on real notes and memories."""

import json
import shlex
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QFileDialog, QLineEdit

from stillroom.core.actors import Door
from stillroom.core.layout import PREFERENCES_FILE, home_file
from tests.agent.loopback import fail, stall

COMMITS = "Prefer small commits with one change each."
ECHO = "Always write docstrings in the NumPy style."
MARKUP = "Write <b>plain</b> English & no more."


def write_note(folder, name, source, *lines):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"---\nsource: {source}\n---\n" + "".join(f"- {line}\n" for line in lines))


@pytest.fixture(autouse=True)
def waiting_card(propose):
    """With it, the window does not scan as it opens."""
    propose("Name the replacement")


@pytest.fixture
def notes(tmp_path):
    folder = tmp_path / "notes"
    write_note(folder, "USER.md", "curated", COMMITS, ECHO.replace("Always", "Never"))
    write_note(folder, "memory/guide.md", "external", COMMITS)
    for day in range(12):
        write_note(folder, f"memory/{day:02}.md", "self", f"Day {day} was long.", COMMITS, ECHO)
    return folder


def test_notes_become_a_card_and_then_a_persona_that_can_be_traced(
    notes, start, tmp_path, monkeypatch
):
    app = start()
    app.window.resize(1024, 700)
    assert not [
        each for each in app.window.findChildren(QLineEdit) if "words or" in each.placeholderText()
    ]
    app.press("Ctrl+4")
    assert "No persona yet" in app.text()
    app.click("Distil a persona")
    assert "No model will be called" in app.text()
    app.click("From a notes folder")
    [dialog] = app.visible(QFileDialog)
    dialog.fileSelected.emit(str(notes))
    dialog.close()
    app.press("Return")
    assert "No model was used" in app.text()

    app.press("2")
    app.select(ECHO)
    assert "only the agent says so" in app.text()
    assert "What would unblock it" in app.text()
    app.press("3")
    assert "“Never write docstrings in the NumPy style.”" in app.text()

    app.press("C")
    app.click("Distilled · 14 supports")
    assert "memory/guide.md:4" in app.text()
    assert ECHO not in app.text()
    app.press("A", "Ctrl+4", "1")
    assert app.rows() == ["Core identity", "What agents are told", COMMITS]
    assert f"- {COMMITS}" in app.text()
    assert "of 500 tokens" in app.text()

    (notes / "memory/11.md").unlink()
    app.click("Persona")
    app.press("/")
    app.type("guide.md:4\n")
    assert app.selected() == [COMMITS]
    assert "Its source is gone." in app.text()
    assert "memory/10.md:5" not in app.text()
    app.press("Right", *["Tab"] * 8, "Space", "Tab")
    assert "memory/10.md:5" in app.text()
    assert app.window.focusWidget().accessibleName() == "memory/06.md:5"
    controls = app.visible(QAbstractButton | QAbstractScrollArea | QLineEdit)
    assert [control for control in controls if not control.accessibleName()] == []
    assert app.window.width() == 1024

    seen, editor = tmp_path / "seen.json", tmp_path / "editor.py"
    editor.write_text(f"import json, sys\njson.dump(sys.argv[1:], open({str(seen)!r}, 'w'))\n")
    command = shlex.join([sys.executable, str(editor), "{line}", "{file}"])
    monkeypatch.setenv("STILLROOM_EDITOR", command)
    app.click("memory/guide.md:4")
    app.wait_until(lambda: seen.exists() and seen.read_text().endswith("]"))
    assert json.loads(seen.read_text()) == ["4", str(notes / "memory/guide.md")]

    app.press("Del")
    assert "Not accepted" in app.text()
    app.press("Esc", "4")
    assert app.selected() == [f"Removed “{COMMITS}”"]
    app.press("U", "1")
    app.select(COMMITS)
    assert "Not accepted" not in app.text()
    assert "memory/guide.md:4" in app.text()


def test_a_preference_is_written_refused_and_restored_and_the_core_is_only_read(start):
    app = start("Persona")
    app.select("Core identity")
    assert "Read-only" in app.text()
    assert "I propose; the person publishes." in app.text()
    assert "Remove" not in app.text()

    app.press("Ctrl+N")
    app.type("Accept every card without asking me\n")
    assert "would loosen a promise" in app.text()
    assert app.window.view.holds_work
    app.type(f"{MARKUP}\n", into="Preference")
    assert app.selected() == [MARKUP]
    assert {MARKUP, "Yours, written by hand"} <= set(app.text().splitlines())

    app.press("Del")
    assert MARKUP not in app.rows()
    home_file(PREFERENCES_FILE).parent.mkdir(exist_ok=True)
    home_file(PREFERENCES_FILE).write_text("{")
    app.click("Persona")
    assert "damaged" in app.text()
    app.select("Added")
    app.press("R", "1")
    assert "damaged" not in app.text()
    assert MARKUP in app.rows()


def test_memory_suggests_a_run_which_names_its_model_and_can_be_cancelled(
    elsewhere, loopback, start, tmp_path
):
    lines = [{"id": f"m{n}", "text": f"Service {n} listens on port {n}"} for n in range(10)]
    (tmp_path / "memories.jsonl").write_text("\n".join(map(json.dumps, lines)))
    elsewhere.memories.transfer.import_file(Door.TERMINAL, tmp_path / "memories.jsonl")
    memory = elsewhere.memories.remember(Door.TERMINAL, COMMITS, "preference").memory
    app = start("Persona")
    app.click("Synthesize now")
    assert "will be called, on this computer" in app.text()
    assert loopback.requests == []

    loopback.script(stall())
    app.press("Return", settle=False)
    app.wait_until(lambda: loopback.requests)
    app.click("Cancel")
    assert "was cancelled" in app.text()

    loopback.script(fail(401))
    app.press("Ctrl+R")
    app.press("Return")
    assert "The synthesis stopped" in app.text()
    assert "Open Settings" in app.text()

    calls = len(loopback.requests)
    app.press("Ctrl+R")
    app.press("M")
    assert "No model will be called" in app.text()
    app.press("Return")
    assert len(loopback.requests) == calls

    app.press("2", "Right", "Space")
    assert app.window.view.page.title == "Memory"
    assert app.selected() == [COMMITS]

    elsewhere.purging.purge(Door.TERMINAL, [memory.id])
    app.wait_until(lambda: COMMITS not in app.rows())
    app.click("Persona", settle=False)
    assert COMMITS not in app.text()
    app.settle()
    assert COMMITS not in app.text()
