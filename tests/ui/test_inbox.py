import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from stillroom.core.actors import Door
from tests.ui.driver import open_window
from tests.ui.samples import NO_PRINT, recipe_names, write_modules, write_recipe


def test_a_new_project_is_scanned_and_its_card_shows_the_evidence(project, start):
    write_modules(project, 8)
    before = project.snapshot()
    app = start()

    app.select("typing as t")
    assert "8 of 8 imports, in 8 files" in app.text()
    assert "shop/part_0.py:1" in app.text()
    assert "Would flag nothing today" in app.text()
    app.click("Writes 1 file")
    assert "+ checks:" in app.text()
    assert project.snapshot() == before


def test_accept_writes_the_recipe_and_undo_brings_the_card_back(project, propose, start):
    propose("Alpha")
    propose("Beta")
    before = project.snapshot()
    app = start()
    assert "2 cards" in app.text().splitlines()

    app.click("Accept")
    assert recipe_names(project) == ["alpha"]
    assert "Accepted “Alpha”" in app.toast()
    assert "1 card" in app.text().splitlines()

    app.click("Undo")
    assert project.snapshot() == before
    assert app.selected() == ["Alpha"]
    app.press("Ctrl+Shift+Z")
    assert recipe_names(project) == ["alpha"]
    app.press("Ctrl+Z")
    assert project.snapshot() == before


def test_quick_keys_each_decide_one_card_that_was_painted(project, propose, elsewhere, start):
    ids = {title: propose(title) for title in ("A1", "B2", "C3", "D4", "E5", "F6")}
    painted = set()

    class Witness(QObject):
        def eventFilter(self, watched, event):  # noqa: N802
            if event.type() == QEvent.Type.Paint and isinstance(watched, QLabel):
                painted.add(watched.accessibleName())
            return False

    witness = Witness()
    QApplication.instance().installEventFilter(witness)
    app = start()
    app.press("A", "R", "L", "J", "A", "K", "A", settle=False)
    QApplication.instance().removeEventFilter(witness)
    app.settle()

    assert painted >= {"A1", "B2", "C3", "D4", "E5"}
    assert recipe_names(project) == ["a1", "d4", "e5"]
    assert elsewhere.inbox.decisions()[ids["B2"]] == "rejected"
    assert app.rows() == ["F6", "C3"]
    assert len(elsewhere.history.timeline().operations) == 5


def test_a_key_meant_for_a_card_that_has_just_gone_decides_no_other(
    project, propose, elsewhere, start
):
    first = propose("Alpha")
    propose("Beta")
    app = start()
    rows_at_press = []

    def press_at_once():
        if app.rows() == ["Beta"] and not rows_at_press:
            rows_at_press.append(app.rows())
            app.click("Accept", settle=False)

    app.window.view.session.refreshed.connect(press_at_once)
    elsewhere.inbox.reject(Door.TERMINAL, [first])
    app.wait_until(lambda: rows_at_press)
    app.settle()
    assert recipe_names(project) == []

    app.press("A")
    assert recipe_names(project) == ["beta"]


def test_a_repeat_of_a_held_key_that_qt_has_not_marked_is_no_shortcut(propose, start):
    propose("Alpha")
    app = start()

    def is_withheld(released_at, pressed_at):
        for kind, at in (
            (QEvent.Type.KeyRelease, released_at),
            (QEvent.Type.ShortcutOverride, pressed_at),
        ):
            event = QKeyEvent(kind, Qt.Key.Key_A, Qt.KeyboardModifier.NoModifier, "a")
            event.setTimestamp(at)
            QApplication.sendEvent(app.list, event)
        return event.isAccepted()

    assert is_withheld(1000, 1000)
    assert not is_withheld(2000, 2030)


def test_several_cards_are_one_operation(project, propose, start):
    for title in ("Alpha", "Beta", "Gamma"):
        propose(title)
    app = start()

    app.select("Gamma", Qt.KeyboardModifier.ControlModifier)
    assert "2 cards selected" in app.text()
    app.press("A")
    assert recipe_names(project) == ["alpha", "gamma"]
    app.press("Ctrl+Z")
    assert recipe_names(project) == []
    assert app.selected() == ["Alpha", "Gamma"]


def test_the_list_has_the_keys_when_the_window_opens(qtbot, project, propose):
    propose("Alpha")
    propose("Beta")
    with open_window(qtbot, project.root, scan=True) as app:
        app.press("Down")
        assert app.selected() == ["Beta"]


def test_edit_first_accepts_what_was_typed(project, propose, start):
    propose("Alpha")
    app = start()

    app.press("E")
    app.type("A real jar", into="Title")
    app.press("Ctrl+S")

    assert recipe_names(project) == ["a-real-jar"]
    app.click("Connect an IDE")
    assert "None connected yet" in app.text()


def test_an_agents_card_shows_its_reason_its_check_and_what_it_would_flag(propose, start):
    propose("No print", reason="It cannot be silenced.", checks=(NO_PRINT,))
    text = start().text()

    assert "It cannot be silenced." in text
    assert "Forbids every Python call where name is print." in text
    assert "Would flag 1 place today" in text
    assert "print('hello')" in text


def test_cards_that_change_retire_or_add_a_skill_show_what_they_write(project, propose, start):
    write_recipe(project, "old", "Old", "do: Walk.\n")
    propose("Hurry", target="old", do="Run.")
    propose("Drop it", target="old", retire=True, do="", reason="Nobody does.")
    propose("cut-a-release", kind="skill", when="Releasing", do="", body="Tag it.")
    app = start()

    app.select("Hurry")
    assert "- do: Walk.\n+ do: Run." in app.text()
    app.select("Retire")
    assert "+ state: deprecated" in app.text()
    app.select("cut-a-release")
    assert "New skill" in app.text()
    assert "Tag it." in app.text()


def test_the_toast_takes_back_its_own_operation_not_the_latest(project, propose, elsewhere, start):
    propose("Alpha")
    second = propose("Beta")
    app = start()
    app.press("A")
    elsewhere.inbox.accept(Door.TERMINAL, [second])

    app.click("Undo")
    assert recipe_names(project) == ["beta"]


def test_an_accept_from_a_script_raises_a_toast_with_undo(project, propose, elsewhere, start):
    card = propose("Alpha")
    app = start()

    elsewhere.inbox.accept(Door.SCRIPT, [card])
    app.wait_until(lambda: 'Accept "Alpha"' in app.toast())
    app.click("Undo")
    assert recipe_names(project) == []


def test_a_refused_accept_puts_the_card_back(project, propose, start):
    write_recipe(project, "alpha", "Old", "do: First\n")
    propose("Alpha", target="alpha")
    app = start()
    write_recipe(project, "alpha", "Old", "do: Mine\n")

    app.click("Accept")
    assert "do: Mine" in project.read(".stillroom/recipes/alpha.md")
    assert "same lines" in app.text()
    app.press("Esc")
    assert app.rows() == ["Alpha"]


@pytest.mark.parametrize("accept", [["A"], ["Ctrl+A", "A"], ["E"]], ids=["one", "all", "edited"])
@pytest.mark.parametrize("is_ticked", [True, False])
def test_accepting_baselines_the_exceptions_unless_unticked(
    propose, start, elsewhere, accept, is_ticked
):
    propose("No print", checks=(NO_PRINT,))
    propose("No main", checks=({"each": "function", "where": {"name": "main"}},))
    app = start()
    *select, decide = accept
    app.press(*select)
    assert "so that only new ones fail Guard" in app.text()
    if not is_ticked:
        app.press("B")
    app.press(decide)
    if decide == "E":
        app.press("Ctrl+S")

    review, count = elsewhere.checking.check_files(), 2 if select else 1
    assert (len(review.baselined), review.violations) == ((count, 0) if is_ticked else (0, count))
