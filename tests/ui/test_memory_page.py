import json
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from stillroom.core.actors import Door
from tests.memory.transcripts.chats import claude_session
from tests.ui.samples import recipe_names

PNPM, PORT, REDIS = "Use pnpm for installs", "The port is 8080", "Sessions live in Redis"


@pytest.fixture
def remember(elsewhere):
    def keep(text, kind="fact", door=Door.TERMINAL, **more):
        return elsewhere.memories.remember(door, text, kind, **more).memory

    return keep


@pytest.fixture
def load(elsewhere, tmp_path):
    """Imports texts that are so many days old, under their place as their id."""

    def import_them(*aged):
        now = datetime.now(UTC)
        lines = [
            json.dumps({"id": str(n), "text": text, "at": (now - timedelta(days)).isoformat()})
            for n, (text, days) in enumerate(aged)
        ]
        (tmp_path / "aged.jsonl").write_text("\n".join(lines))
        elsewhere.memories.transfer.import_file(Door.TERMINAL, tmp_path / "aged.jsonl")

    return import_them


@pytest.fixture
def app(load, start):
    load((PNPM, 0), (PORT, 1), (REDIS, 400))
    return start("Memory")


def described(app):
    model = app.list.model()
    role = Qt.ItemDataRole.AccessibleDescriptionRole
    return [model.index(n, 0).data(role) for n in range(model.rowCount())]


def pick(app, path):
    [dialog] = app.visible(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()
    app.settle()


def test_the_empty_page_leads_to_a_first_memory(start):
    app = start("Memory")
    assert "Nothing is remembered yet" in app.text()
    app.click("Write one")
    app.type(PNPM)
    app.click("Preference")
    app.press("Ctrl+S")
    assert app.selected() == [PNPM]
    assert "Preference" in app.text()
    assert f"Remembered “{PNPM}”" in app.toast()
    app.click("Undo")
    assert "Nothing is remembered yet" in app.text()


def test_the_timeline_is_grouped_by_day_and_follows_an_agent(app, remember):
    assert app.rows() == [PNPM, PORT, REDIS]
    assert [text.split(" · ")[0] for text in described(app)[:2]] == ["Today", "Yesterday"]
    app.select(PORT)
    remember("Deploys go out on Tuesdays", door=Door.MCP, source="Cursor")
    app.wait_until(lambda: len(app.rows()) == 4)
    assert app.selected() == [PORT]
    assert sum("Today" in text for text in described(app)) == 1


def test_a_search_says_why(app):
    app.press("/")
    app.type("redi")
    assert app.rows() == [REDIS]
    assert "keywords 100%" in app.text()
    assert "keyword only" in app.text()
    app.type('" NEAR *', into="Search")
    assert "Nothing matches" in app.text()
    app.press("Esc")
    assert len(app.rows()) == 3


def test_filters(project, load, remember, elsewhere, start):
    load((REDIS, 400))
    remember("The entry point is app.py")
    remember("Tabs are banned", "decision", Door.MCP)
    remember(PORT)
    remember("The port is 9090")
    editing = elsewhere.memories.editing
    editing.pin(Door.TERMINAL, [remember(PNPM).id])
    editing.make_global(Door.TERMINAL, [remember("Answer briefly").id])
    editing.forget(Door.TERMINAL, [remember("Lunch is at noon").id])
    (project.root / "app.py").unlink()
    app = start("Memory")
    for choice, text in {
        "Unreviewed": "Tabs are banned",
        "Pinned": PNPM,
        "Global": "Answer briefly",
        "Stale": "The entry point is app.py",
        "Faded": REDIS,
        "Superseded": PORT,
        "Forgotten": "Lunch is at noon",
    }.items():
        app.choose("Show", choice)
        assert app.rows() == [text]
    app.choose("Show", "Everything")
    assert len(app.rows()) == 8
    app.click("Decisions")
    assert app.rows() == ["Tabs are banned"]


def test_the_detail_traces_a_memory(remember, elsewhere, start):
    remember(PORT, door=Door.MCP, source="Gemini", conversation="a")
    for client in ("Codex", "Cursor"):
        memory = remember("The port is 9090", door=Door.MCP, source=client, conversation=client)
    elsewhere.usage.recalled([memory.id], "Claude Code")
    elsewhere.usage.helped([memory.id], "b")
    app = start("Memory")
    for words in ("An agent", "2 separate", "Cursor", "Recalled 1 time", "Claude Code", "+0.5"):
        assert words in app.text()
    app.click(PORT)
    assert app.selected() == [PORT]
    assert "Superseded by" in app.text()
    app.press("B")
    assert elsewhere.memory_store.get(memory.id).state == "superseded"


@pytest.mark.parametrize(
    ("key", "field"), [("P", "is_pinned"), ("G", "is_global"), ("C", "reviewed_at")]
)
def test_a_key_acts_and_the_toast_takes_it_back(remember, elsewhere, start, key, field):
    memory = remember(PNPM, door=Door.MCP)
    app = start("Memory")
    app.press(key)
    assert getattr(elsewhere.memory_store.get(memory.id), field)
    assert "Unreviewed" not in app.text()
    app.click("Undo")
    assert elsewhere.memory_store.get(memory.id) == memory
    assert "Unreviewed" in app.text()


def test_pinning_and_moving_go_both_ways(app, elsewhere):
    for key in "PGPG":
        app.press(key)
    [memory] = [memory for memory in elsewhere.memory_store.all() if memory.text == PNPM]
    assert (memory.is_pinned, memory.is_global) == (False, False)
    assert f"Moved “{PNPM}” to this project" in app.toast()


def test_quick_presses_each_forget_one(app):
    app.press("F", "F")
    assert app.rows() == [REDIS]
    app.press("Ctrl+Z")
    assert app.selected() == [PORT]
    app.press("Ctrl+A", "F")
    assert "Forgot 2 memories" in app.toast()
    app.click("Show everything")
    app.select(REDIS)
    app.press("B")
    app.choose("Show", "Active")
    assert app.rows() == [REDIS]


def test_promoting_writes_a_recipe(app, project):
    app.choose("More", "Promote to a Recipe")
    assert recipe_names(project) == ["use-pnpm-for-installs"]
    assert "Became a Recipe" in app.text()
    app.click("Undo")
    assert recipe_names(project) == []


def test_typing_is_never_lost(app, remember):
    app.press("E")
    app.type("???", into="Text")
    app.press("Ctrl+S")
    assert "has no words" in app.text()
    app.type("Use bun", into="Text")
    remember("Deploys go out on Tuesdays")
    app.press("Ctrl+1", "Ctrl+3")
    assert app.window.view.holds_work
    app.press("Esc")
    app.click("Keep editing")
    app.press("Ctrl+S")
    assert app.selected() == ["Use bun"]
    app.click("Undo")
    assert app.selected() == [PNPM]


def test_markup_is_shown_as_text(remember, start):
    text = '<b>Bold</b> &amp; <img src="x.png"> {0}'
    remember(text, source="<i>An IDE</i>")
    app = start("Memory")
    app.press("P")
    assert text in app.toast()
    app.click("Dismiss")
    assert text in app.text()
    assert "<i>An IDE</i>" in app.text()


def test_a_long_timeline_is_read_as_it_is_scrolled(load, start):
    load(*((f"Note {number}", number) for number in range(450)))
    app = start("Memory")
    assert "450 memories" in app.text()
    assert len(app.rows()) == 200
    app.press("End")
    app.press("End")
    assert app.rows() == [f"Note {number}" for number in range(450)]


def test_export_and_import(app, tmp_path):
    app.press("Ctrl+E", settle=False)
    pick(app, tmp_path / "out")
    assert "Exported 3 memories" in app.toast()
    app.window.view.session.revert(app.window.view.session.snapshot.timeline.operations[0].id)
    app.settle()
    assert app.rows() == []
    app.click("Import")
    pick(app, tmp_path / "out" / "memories.md")
    assert "memories.md" in app.toast()
    app.click("Import")
    pick(app, tmp_path / "out" / "memories.jsonl")
    assert "Imported 3 memories" in app.toast()
    assert app.rows() == [PNPM, PORT, REDIS]


def test_past_chats_are_previewed_and_ticked(project, elsewhere, start):
    said = (
        "Never commit to main",
        "Always run the linter before a push",
        "We use vitest, not jest",
    )
    claude_session(project.root, "s1", *said)
    app = start("Memory")
    app.click("Look through past chats")
    assert app.rows() == list(said)
    assert elsewhere.memory_store.all() == []
    QTest.mouseClick(app.list.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(28, 18))
    app.press("Down", "Space")
    app.click("Import 1 remark")
    assert app.rows() == [said[2]]
    app.press("Ctrl+B")
    assert "Nothing new to import" in app.text()


def test_reading_past_chats_can_be_cancelled(project, start):
    claude_session(project.root, "s1", *["Never commit to main"] * 5000)
    app = start("Memory")
    app.click("Bring your history", settle=False)
    app.click("Cancel")
    assert "Stopped" in app.text()
    app.press("Esc")
    assert "Nothing is remembered yet" in app.text()


def test_erasing_asks_first_and_leaves_no_text_on_screen(app, elsewhere):
    app.click("History")
    assert REDIS in app.text()
    app.click("Memory")
    app.type("Redis", into="Search")
    app.press("Return", "Ctrl+Shift+Del")
    assert "cannot be undone" in app.text()
    app.press("Return")
    assert app.rows() == [REDIS]
    app.choose("More", "Erase for good…")
    app.click("Erase for good")
    assert elsewhere.memory_store.get("2") is None
    assert "Erased 1 memory for good" in app.toast()
    assert "Undo" not in app.toast()
    assert app.field("Search").text() == ""
    assert app.rows() == [PNPM, PORT]
    assert "Redis" not in app.text()
    app.click("History")
    assert PORT in app.text()
    assert "Redis" not in app.text()


def test_a_purge_through_another_door_clears_the_window(app, elsewhere):
    app.press("P", "Ctrl+7")
    assert PNPM in app.toast()
    elsewhere.purging.purge(Door.TERMINAL, ["0"])
    app.wait_until(lambda: PNPM not in app.text())
    assert app.window.view.page.title == "History"
    app.press("Ctrl+3")
    assert app.rows() == [PORT, REDIS]
