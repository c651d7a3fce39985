import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from stillroom.core.globs import matches_any
from stillroom.ui import session
from stillroom.ui.long_work import draw_map
from stillroom.ui.pages.map import items
from stillroom.ui.pages.map.canvas import Canvas
from stillroom.workspace.apart import run_apart
from stillroom.workspace.knowledge.module_drafts import draft_about
from tests.ui.samples import write_recipe

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def shop(project):
    """`web` uses `orders`, which uses `store`. `orders` and `billing` use each other."""
    padding = "".join(f"value_{number} = {number}\n" for number in range(600))
    for name, used in {
        "web": ["orders"],
        "orders": ["billing", "store"],
        "billing": ["orders"],
        "store": [],
    }.items():
        imports = "".join(f"import {each}.code\n" for each in used)
        project.write(f"{name}/__init__.py", f'"""All about the {name}."""\n')
        project.write(f"{name}/code.py", imports + padding)
    project.write("tests/test_store.py", "import store.code\n")
    (project.root / "app.py").unlink()
    return project


@pytest.fixture
def runs(monkeypatch):
    """The thread of each mapping of the project."""
    threads = []

    def witnessed(work, root, progress):
        if work is draw_map:
            threads.append(threading.current_thread())
        return run_apart(work, root, progress)

    monkeypatch.setattr(session, "run_apart", witnessed)
    return threads


def canvas(app):
    return app.find(Canvas, "Modules")


def place_of(app, module_id):
    return canvas(app).mapFromScene(canvas(app).modules[module_id].boundingRect().center())


def click_module(app, module_id):
    QTest.mouseClick(canvas(app).viewport(), LEFT, pos=place_of(app, module_id))
    app.settle()


def test_modules_stand_by_layer_with_their_cycles_and_gaps_marked(shop, start):
    app = start("Map")
    modules = canvas(app).modules

    assert set(modules) == {"web", "orders", "billing", "store"}
    assert place_of(app, "web").y() < place_of(app, "orders").y() < place_of(app, "store").y()
    assert modules["billing"].marks == [items.IN_CYCLE, items.IS_GAP]
    assert modules["store"].marks == [items.IS_GAP]
    assert "4 modules · 1 hidden" in app.text()
    assert "Cycle of 2 modules" in app.text()
    app.click("With tests and examples")
    assert place_of(app, "tests").y() < place_of(app, "web").y()


def test_a_module_lights_its_links_and_leads_to_its_recipe(shop, start):
    write_recipe(shop, "audit", "Audit everything")
    write_recipe(shop, "lock", "Lock the <b>shelf</b>", "applies_to: [store/**]\n")
    app = start("Map")
    click_module(app, "store")

    lit = [item.curve.link for item in canvas(app).links if item.tone]
    assert [(link.source, link.target) for link in lit] == [("orders", "store")]
    assert canvas(app).modules["web"].emphasis == "faded"
    assert "All about the store." in app.text()
    assert "1 project-wide Recipe" in app.text()
    app.click("Lock the <b>shelf</b>")
    assert app.selected() == ["Lock the <b>shelf</b>"]


def test_a_link_to_a_hidden_module_shows_it(shop, start):
    app = start("Map")
    click_module(app, "store")
    app.click("tests")
    assert canvas(app).selected == "tests"


def test_a_gap_leads_to_a_recipe_that_fills_it(shop, start):
    app = start("Map")
    click_module(app, "store")
    assert "Knowledge is missing" in app.text()

    app.click("Write a Recipe")
    app.type("Lock the shelf", into="Title")
    app.type("Take the lock first.", into="Do")
    app.press("Ctrl+S")
    app.click("Map")
    assert canvas(app).modules["store"].marks == [items.HAS_RECIPES]
    assert "Lock the shelf" in app.text()
    app.press("Ctrl+Z")
    assert canvas(app).modules["store"].marks == [items.IS_GAP]


@pytest.mark.parametrize("folder", ["api", "app/[id]", "a{b,c}", "!x"])
def test_a_recipe_about_a_module_applies_to_that_folder_alone(folder):
    scope = [draft_about(folder).fields().applies_to]
    assert matches_any(f"{folder}/page.ts", scope)
    for other in (f"old/{folder}", "app/i", "ab"):
        assert not matches_any(f"{other}/page.ts", scope)


def test_the_keys_select_and_filter(shop, start):
    app = start("Map")
    app.press("Down")
    assert canvas(app).selected == "web"
    app.press("J", "J")
    assert canvas(app).selected == "store"
    app.press("Esc", "/")
    app.type("BILL ")
    assert "1 matching module" in app.text()
    assert canvas(app).modules["orders"].emphasis == "faded"
    app.press("Return")
    assert canvas(app).selected == "billing"
    app.press("Esc", "Esc")
    assert {item.emphasis for item in canvas(app).modules.values()} == {"plain"}
    app.type("nothing", into="Filter")
    app.press("Return")
    assert "No module matches." in app.text()


def test_the_picture_zooms_about_the_pointer_pans_and_fits(shop, start):
    app = start("Map")
    view, fitted, place = canvas(app), canvas(app).zoom, place_of(app, "store")

    wheel = QWheelEvent(
        QPointF(place), QPointF(place), QPoint(), QPoint(0, 240), Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    QApplication.sendEvent(view.viewport(), wheel)
    assert view.zoom > fitted
    assert (place_of(app, "store") - place).manhattanLength() <= 4

    before, shift = place_of(app, "store"), QPoint(-60, -40)
    QTest.mousePress(view.viewport(), LEFT, pos=before)
    QTest.mouseMove(view.viewport(), before + shift)
    QTest.mouseRelease(view.viewport(), LEFT, pos=before + shift)
    assert (place_of(app, "store"), view.selected) == (before + shift, "")

    app.press("0", "-")
    assert view.zoom < fitted
    app.click("Fit")
    assert (view.zoom, place_of(app, "store")) == (fitted, place)


def test_it_is_drawn_off_the_ui_thread_and_only_when_shown_and_outdated(shop, start, runs):
    app = start()
    assert runs == []
    for page in ("Map", "Inbox", "Map", "Inbox"):
        app.click(page)
    assert len(runs) == 1
    assert runs[0] is not threading.main_thread()

    shop.write("mail/code.py", "import store.code\n")
    app.click("Scan")
    assert len(runs) == 1
    app.click("Map")
    assert "mail" in canvas(app).modules


def test_cancel_stops_it_and_offers_to_start_again(shop, start, monkeypatch):
    is_endless = True

    def run(work, root, progress):
        while work is draw_map and is_endless:
            progress("Reading the code", 3, 7)
            threading.Event().wait(0.01)
        return run_apart(work, root, progress)

    monkeypatch.setattr(session, "run_apart", run)
    app = start()
    app.click("Map", settle=False)
    app.wait_until(lambda: "Reading the code · 3 of 7" in app.text())
    app.click("Cancel")
    is_endless = False
    assert "Not drawn yet" in app.text()
    app.click("Draw the map")
    assert len(canvas(app).modules) == 4


def test_a_project_with_no_code_says_so(project, start):
    (project.root / "app.py").unlink()
    app = start("Map")
    assert "No code to map" in app.text()

    project.write("main.go", "package main\n")
    app.click("Draw the map")
    assert len(canvas(app).modules) == 1


def test_the_wiki_is_written_listed_in_history_and_undone(shop, start):
    before = shop.snapshot()
    app = start("Map")
    app.click("Write the wiki")
    assert "Wrote the wiki in .stillroom/wiki" in app.toast()
    assert any("billing" in page.read_text() for page in shop.root.glob(".stillroom/wiki/*.md"))

    app.click("History")
    assert app.rows()[0] == "Write the wiki"
    app.click("Undo")
    assert shop.snapshot() == before


def test_a_module_can_be_shown_alone_with_its_neighbours(shop, start):
    app = start("Map")
    click_module(app, "store")
    app.press("I")
    assert set(canvas(app).modules) == {"orders", "store"}
    assert "Only store and its neighbours" in app.text()

    click_module(app, "orders")
    app.click("web")
    assert (len(canvas(app).modules), canvas(app).selected) == (4, "web")
    app.press("I")
    app.press("Esc", "Esc")
    assert len(canvas(app).modules) == 4


def test_a_monorepo_opens_on_its_principal_modules_and_the_filter_finds_the_rest(project, start):
    for number in range(70):
        folder = f"packages/part{number:02}"
        project.write(f"{folder}/package.json", f'{{"name": "part{number:02}"}}')
        project.write(f"{folder}/index.js", 'import "../part69/index.js";\n' * (70 - number - 1))
    app = start("Map")
    assert len(canvas(app).modules) == 36
    assert "packages/part69" in canvas(app).modules
    assert "packages/part68" not in canvas(app).modules

    app.type("part68", into="Filter")
    app.press("Return")
    assert canvas(app).selected == "packages/part68"
