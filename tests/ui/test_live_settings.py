"""Settings that change while the app runs, from its own pages and from outside."""

from PySide6.QtWidgets import QAbstractButton, QWidget

from stillroom.core.layout import SETTINGS_FILE
from stillroom.core.settings.file import USER_FILE
from stillroom.ui import tabs
from stillroom.ui.theme.colours import DARK, LIGHT, colours
from tests.ui.driver import open_window
from tests.ui.ide import open_ide
from tests.ui.samples import write_recipe


def save_by_renaming(file, text):
    draft = file.with_suffix(".draft")
    draft.write_text(text)
    draft.replace(file)


def change_language(app, change):
    old = app.window
    change()
    app.wait_until(lambda: app.window is not old and app.window.view)
    app.settle()


def test_hand_edits_hold_at_once_and_a_bad_one_keeps_the_last_good_value(qtbot, tmp_path):
    with open_window(qtbot) as app:
        save_by_renaming(USER_FILE.path, 'appearance = "dark"')
        app.wait_until(lambda: colours() is DARK)
        save_by_renaming(USER_FILE.path, '\nappearance = "purple"')
        app.wait_until(lambda: "settings.toml:2: appearance must be" in app.text())
        assert colours() is DARK

        dotfile = tmp_path / "dotfile.toml"
        dotfile.write_text('appearance = "light"')
        USER_FILE.path.unlink()
        USER_FILE.path.symlink_to(dotfile)
        app.wait_until(lambda: colours() is LIGHT and "settings.toml" not in app.text())
        save_by_renaming(dotfile, 'appearance = "dark"')
        app.wait_until(lambda: colours() is DARK)
        dotfile.write_text("appearance = light")
        app.wait_until(lambda: "needs quotes" in app.text())
    with open_window(qtbot) as app:
        assert colours() is DARK
        assert "needs quotes" in app.text()


def test_the_sidebar_writes_the_setting_with_no_project(qtbot):
    with open_window(qtbot) as app:
        app.choose("Appearance", "Dark")
        assert (colours(), USER_FILE.path.read_text()) == (DARK, 'appearance = "dark"\n')
        app.choose("Appearance", "Light")
        assert (colours(), USER_FILE.path.read_text()) == (LIGHT, 'appearance = "light"\n')


def test_the_page_shows_where_a_value_is_from_and_writes_either_file(project, start):
    app = start("Settings")
    app.click("Dark")
    app.wait_until(lambda: colours() is DARK)
    assert "From your settings" in app.text()
    app.click("Undo")
    app.wait_until(lambda: colours() is LIGHT)
    assert not USER_FILE.path.exists()

    app.click("Budgets")
    app.type("2,000\n", into="Briefing")
    whose = app.find(QWidget, "Briefing: whose setting")
    mine, projects = whose.findChildren(QAbstractButton)
    projects.click()
    app.type("300\n", into="Briefing")
    assert "task · From this project’s settings" in app.text()
    assert project.read(SETTINGS_FILE) == "[budgets]\nprime_tokens = 300\n"
    mine.click()
    assert app.field("Briefing").text() == "2,000"

    project.write(SETTINGS_FILE, "[budgets]\nprime_tokens = 3\n")
    app.wait_until(lambda: f"{SETTINGS_FILE}:2: budgets.prime_tokens" in app.text())
    app.wait_until(lambda: "project’s settings · the last good value" in app.text())
    projects.click()
    app.click("Reset Briefing")
    assert "task · From your settings" in app.text()
    assert not project.git("status", "--porcelain")


def test_the_language_changes_live_but_waits_for_typing(project, start):
    app = start("Knowledge")
    app.resident.switches.pause.toggle()
    app.press("Ctrl+N")
    app.type("Half a thought")
    USER_FILE.path.write_text('language = "zh_CN"')
    app.wait_until(lambda: "The language will change" in app.toast())
    assert app.field("Title").text() == "Half a thought"

    app.type("Finish it.", into="Do")
    change_language(app, lambda: app.press("Ctrl+S", settle=False))
    assert (app.window.view.front, app.rows()) == (tabs.KNOWLEDGE, ["Half a thought"])
    assert "Inbox" not in app.text()
    assert "Open Stillroom" not in app.tray_entries()
    assert app.resident.switches.pause.isChecked()

    change_language(app, app.resident.switches.languages[1].trigger)
    assert "Stillroom is paused" in app.text()
    assert "Open Stillroom" in app.tray_entries()


def test_notifications_can_be_turned_off(qtbot, start, project, monkeypatch):
    app, told = start(), []
    monkeypatch.setattr(app.resident.icon, "showMessage", lambda title, *rest: told.append(title))
    app.resident.news.announced.emit("While on", "", project.root)
    with qtbot.waitSignal(app.resident.settings.changed):
        USER_FILE.path.write_text("notifications = false")
    app.resident.news.announced.emit("While off", "", project.root)
    assert told == ["While on"]


def test_a_running_mcp_server_follows_the_files(project):
    for number in range(20):
        write_recipe(project, f"rule-{number}", f"Keep to the convention with the number {number}")
    with open_ide(project.root) as call:
        counts = []
        for written in ("", "budgets.prime_tokens = 100", 'budgets.prime_tokens = "few"'):
            project.write(SETTINGS_FILE, written)
            counts.append(len(call("prime", task="convention")["structuredContent"]["ids"]))
    assert counts[0] > counts[1] == counts[2] > 0
