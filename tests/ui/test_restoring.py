from stillroom.core.project import find_project
from stillroom.core.storage.backups import backups_of
from tests.formats.life import cli
from tests.ui.driver import open_window
from tests.workspace.safekeeping.damage import harm


def test_the_window_names_the_doctor(qtbot, project):
    cli(project.root, "memory", "add", "Invoices are rounded to whole cents")
    harm("garbage", find_project(project.root).state_folder / "state.db")
    with open_window(qtbot, project.root) as app:
        qtbot.waitUntil(lambda: "stillroom doctor" in app.text())


def test_an_open_window_shows_the_restored_state(project, start):
    state = find_project(project.root).state_folder / "state.db"
    for text in ("Invoices are rounded to whole cents", "Orders ship on Fridays"):
        cli(project.root, "memory", "add", text)
    app = start("Memory")
    assert "Fridays" in str(app.rows())
    backups_of(state)[0].file.unlink()
    harm("deleted", state)
    cli(project.root, "doctor")
    app.wait_until(lambda: "Fridays" not in str(app.rows()) and "cents" in str(app.rows()))
    app.click("History")
    assert len(app.rows()) == 1
