"""What the palette offers: the actions of the page in front, the project's and the window's."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from stillroom.memory.memory import Memory
from stillroom.ui import tabs
from stillroom.ui.announcer import REDO_KEYS, UNDO_KEYS
from stillroom.ui.keyboard import in_reading_order
from stillroom.ui.keys import DEEP_SCAN_KEYS, OPEN_KEYS, QUIT_KEYS
from stillroom.ui.pages.wording import ENTRY_GLYPHS, Wording, kind_of
from stillroom.ui.palette.command import Command
from stillroom.ui.widgets.buttons import Button, MenuButton
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.layouts import Pane

if TYPE_CHECKING:
    from stillroom.ui.pages.connections.page import ConnectionsPage
    from stillroom.ui.project_view import ProjectView
    from stillroom.ui.window import MainWindow
    from stillroom.workspace.search.results import Hit

_GLYPH = "caret-right"
# `&Quit`, or `退出(&Q)`.
_MNEMONIC = re.compile(r"\(&\w\)|&(.)")


class Commands(QObject):
    def __init__(self, window: MainWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._wording = Wording(self)

    def on_offer(self) -> list[Command]:
        view = self._window.view
        if view is None:
            return list(self._of_the_window())
        shared = {command.title: command for command in self._of_the_project(view)}
        own = []
        for command in self._of_the_page(view):
            # The page's button stands for the command that leads to it.
            twin = shared.pop(command.title, command)
            own.append(replace(command, keys=command.keys or twin.keys, aliases=twin.aliases))
        return [*own, *self._pages(view), *shared.values(), *self._of_the_window()]

    def opening(self, hit: Hit, view: ProjectView) -> Command:
        entry = hit.entry
        if isinstance(entry, Memory):
            show = partial(view.open_memory, entry.id)
            return Command(hit.title, show, "brain", self.tr("Memory"))
        kind = kind_of(entry)
        note = self._wording.entry_kind(kind) if kind == "skill" else self.tr("Recipe")
        return Command(hit.title, partial(view.open_recipe, entry.path), ENTRY_GLYPHS[kind], note)

    def _of_the_page(self, view: ProjectView) -> Iterator[Command]:
        """Read from its buttons, so that no page keeps a second list of what it can do."""
        page = next(tab.title for tab in view.tabs if tab.name == view.front)
        buttons = [
            each
            for each in in_reading_order(view.page)
            # A button in a pane means something only beside its words, unless it has a key.
            if isinstance(each, Button) and (each.keys or not _is_in_a_pane(each))
        ]
        # Enter on an empty query runs the first, which should be the page's main action.
        for button in sorted(buttons, key=lambda each: each.property("role") != "primary"):
            name, glyph = button.accessibleName(), button.glyph or _GLYPH
            if isinstance(button, MenuButton):
                actions = filter(_is_on_offer, button.choices.actions())
                yield from (self._from_action(each, glyph, dotted(page, name)) for each in actions)
            elif button.property("role") != "segment":
                yield Command(name, partial(_press, button), glyph, page, button.keys)
            elif not button.isChecked():
                note = dotted(page, cast(QWidget, button.parent()).accessibleName())
                yield Command(name, partial(_press, button), "funnel", note)

    def _pages(self, view: ProjectView) -> Iterator[Command]:
        for tab in view.tabs:
            turn = partial(view.turn_to, tab.name)
            yield Command(tab.title, turn, tab.glyph, self.tr("Go to"), tab.keys)

    def _of_the_project(self, view: ProjectView) -> Iterator[Command]:
        session = view.session

        def scan() -> None:
            view.turn_to(tabs.INBOX)
            view.scan()

        def connect() -> None:
            view.turn_to(tabs.CONNECTIONS)
            cast("ConnectionsPage", view.page).select_found()

        adding, write = self.tr("add create write"), view.write_new
        yield Command(self.tr("Scan"), scan, "magnifying-glass")
        yield Command(self.tr("New Recipe"), partial(write, tabs.KNOWLEDGE), "plus", aliases=adding)
        yield Command(self.tr("New memory"), partial(write, tabs.MEMORY), "plus", aliases=adding)
        yield Command(self.tr("Connect an IDE"), connect, "link")
        # It runs whenever the person comes to its page.
        yield Command(self.tr("Run Guard"), partial(view.turn_to, tabs.GUARD), "play")
        yield Command(self.tr("Undo"), session.undo, "arrow-counter-clockwise", keys=UNDO_KEYS)
        yield Command(self.tr("Redo"), session.redo, "arrow-clockwise", keys=REDO_KEYS)
        yield Command(self.tr("Ask"), view.dock.visit, "sparkle", keys=tabs.ASK_KEYS)
        deep_scan = session.agent.deep_scan_wanted.emit
        yield Command(self.tr("Deep scan"), deep_scan, "sparkle", keys=DEEP_SCAN_KEYS)

    def _of_the_window(self) -> Iterator[Command]:
        sidebar, switches = self._window.sidebar, self._window.sidebar.switches
        opening = self._from_action(sidebar.open_folder, "folder-open", aliases=self.tr("Project"))
        yield replace(opening, keys=OPEN_KEYS)
        for action in sidebar.recent_projects:
            yield self._from_action(action, "folder", self.tr("Switch project"))
        theme = self.tr("theme mode")
        for action in switches.appearances:
            yield self._from_action(action, "circle-half", self.tr("Appearance"), theme)
        for action in switches.languages:
            yield self._from_action(action, "translate", self.tr("Language"))
        guide, help_words = self._window.guide.start, self.tr("help tour first run")
        yield Command(self.tr("Show the guide"), guide, "compass", aliases=help_words)
        yield self._from_action(switches.pause, "pause-circle")
        yield self._from_action(switches.start_at_login, "sign-in")
        yield replace(self._from_action(switches.quit, "power"), keys=QUIT_KEYS)

    def _from_action(
        self, action: QAction, glyph: str, note: str = "", aliases: str = ""
    ) -> Command:
        title = _MNEMONIC.sub(r"\1", action.text())
        glyph = "check" if action.isChecked() else glyph
        keys = action.shortcut().toString()
        return Command(title, partial(_press, action), glyph, note, keys, aliases)


def _is_on_offer(action: QAction) -> bool:
    return action.isEnabled() and action.isVisible() and not action.isSeparator()


def _is_in_a_pane(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, Pane) or _is_in_a_pane(parent))


def _press(control: Button | QAction) -> None:
    """The page may have been drawn again while the palette was open."""
    if not (isValid(control) and control.isVisible()):
        return
    if isinstance(control, Button):
        control.click()
    else:
        control.trigger()
