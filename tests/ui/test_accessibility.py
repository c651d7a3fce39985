"""Every page, as someone meets it with a screen reader, a keyboard or a small, sharp screen."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLineEdit, QScrollArea, QWidget

from stillroom.core.actors import Door
from stillroom.ui.keyboard import FocusRing
from stillroom.ui.theme.icons import app_icon, icon
from stillroom.ui.widgets.documents import Document
from stillroom.ui.widgets.segments import Segments
from tests.ui.samples import NO_PRINT_YAML, write_recipe

Role = QAccessible.Role
CONTROLS = {
    Role.Button, Role.CheckBox, Role.RadioButton, Role.ButtonMenu, Role.ComboBox, Role.SpinBox,
    Role.EditableText, Role.List, Role.ListItem, Role.Table, Role.Tree, Role.ProgressBar,
}  # fmt: skip
DEEPEST_LAYOUT = 20
# What is reached from a page, by its keys.
FURTHER = {
    "Knowledge": ["Ctrl+N"],
    "Memory": ["Ctrl+N"],
    "Persona": ["Ctrl+N", "Ctrl+R"],
    "Guard": ["Ctrl+N"],
}


def screens(app):
    """Comes to each page and editor in turn, and names it."""
    for tab in app.window.view.tabs:
        app.click(tab.title)
        yield tab.title
        for keys in FURTHER.get(tab.title, ()):
            app.press(keys)
            yield f"{tab.title} {keys}"
            app.press("Esc")
    sections = app.visible(Segments)[0]
    for section in sections.findChildren(QAbstractButton)[1:]:
        section.click()
        app.settle()
        yield f"Settings {section.accessibleName()}"


def unnamed(part):
    state = part.state()
    if state.invisible:
        return []
    is_control = part.role() in CONTROLS or (state.focusable and takes_tab(part.object()))
    own = [repr(part.object())] if is_control and not part.text(QAccessible.Text.Name) else []
    children = filter(None, map(part.child, range(part.childCount())))
    return own + [name for child in children for name in unnamed(child)]


def takes_tab(widget):
    is_own = isinstance(widget, QWidget) and widget.focusProxy() is None
    return is_own and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def tab_round(app, key=Qt.Key.Key_Tab):
    """The stops up to the first that comes again. Each must show the ring."""
    stops = []
    app.press("Tab", settle=False)
    while (stop := app.window.focusWidget()) not in stops:
        stops.append(stop)
        assert any(ring.isVisible() for ring in stop.findChildren(FocusRing)), stop
        QTest.keyClick(stop, key)
    assert stop is stops[0], f"Tab is trapped at {stop.accessibleName()}"
    return stops


def out_of_reach(app):
    stops = tab_round(app)
    controls = app.visible(QAbstractButton | QLineEdit | QAbstractScrollArea)
    return [
        control.accessibleName()
        for control in controls
        if control.isEnabled() and control not in stops and not isinstance(control, Document)
        # The arrows move within a group.
        if not (isinstance(control, QAbstractButton) and is_in_a_group_among(control, stops))
    ]


def is_in_a_group_among(button, stops):
    return bool(button.group()) and not set(button.group().buttons()).isdisjoint(stops)


def cut_off(app):
    """The controls that are squeezed, lie under the Ask panel or stick out of their pane."""
    # A new size climbs one layout at each turn of the event loop.
    for _ in range(DEEPEST_LAYOUT):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    view, found = app.window.view, []
    room = view.dock.room_for_pages
    for control in view.page.findChildren(QWidget):
        if control.isVisible() and isinstance(control, QAbstractButton | QLineEdit):
            place = QRect(control.mapTo(view.dock, QPoint()), control.size())
            is_squeezed = control.width() < min(control.minimumSizeHint().width(), 60)
            if place.right() > room or is_squeezed:
                found.append(control.accessibleName())
    panes = [pane for pane in view.page.findChildren(QScrollArea) if pane.isVisible()]
    return found + [p.accessibleName() for p in panes if p.horizontalScrollBar().maximum()]


@pytest.fixture
def app(project, propose, elsewhere, start):
    write_recipe(project, "long", "Long " + "x" * 300, NO_PRINT_YAML)
    propose("y" * 190, reason="z" * 2000)
    elsewhere.memories.remember(Door.TERMINAL, "We deploy on Fridays")
    app = start()
    app.window.resize(1024, 700)
    return app


def test_every_control_is_named_in_reach_of_tab_and_whole_beside_the_ask_panel(app):
    app.click("Ask")
    faults = {}
    for screen in screens(app):
        faults[screen, "unnamed"] = unnamed(QAccessible.queryAccessibleInterface(app.window))
        faults[screen, "cut off"] = cut_off(app)
        faults[screen, "out of reach"] = out_of_reach(app)
        assert app.window.size() == QSize(1024, 700)
        assert app.window.layout().minimumSize().height() <= 700
    assert {place: names for place, names in faults.items() if names} == {}


def test_tab_follows_the_layout_and_enter_and_the_arrows_work_what_it_reaches(app):
    app.click("Knowledge")
    app.find(QAbstractButton, "Switch project").setFocus()
    stops = tab_round(app)
    assert set(tab_round(app, Qt.Key.Key_Backtab)) == set(stops)
    names = [stop.accessibleName() for stop in stops]
    expected = ["Inbox", "Settings", "Appearance", "New Recipe", "Search", "All", "Retire"]
    assert [name for name in names if name in expected] == expected
    # The list stands between the filters and the pane.
    assert names[names.index("State or health") + 1] == "Knowledge"

    app.find(QAbstractButton, "All").setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Right", "Right")
    assert "Nothing matches" in app.text()
    app.find(QAbstractButton, "Show everything").setFocus()
    app.press("Return")
    assert len(app.rows()) == 1


def test_icons_are_drawn_for_the_screens_density_not_stretched(qapp):
    for each in (icon("tray"), app_icon()):
        dense = each.pixmap(QSize(18, 18), 2.0)
        assert (dense.size(), dense.devicePixelRatio()) == (QSize(36, 36), 2.0)
        dense.setDevicePixelRatio(1)
        assert dense.toImage() == each.pixmap(QSize(36, 36), 1.0).toImage()
