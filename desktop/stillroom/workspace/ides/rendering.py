"""Keeping the IDEs' rule files in line with the Recipes."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from stillroom.core.actors import Action
from stillroom.core.change import Change, Edit, FileEdit, RecordEdit
from stillroom.core.errors import StillroomError
from stillroom.core.gateway import Gateway
from stillroom.core.layout import SETTINGS_FILE, is_in_home, resource_at
from stillroom.core.records import CONNECTIONS
from stillroom.core.settings.faults import SettingsError
from stillroom.core.settings.of_project import parse_settings
from stillroom.core.storage.errors import StorageError
from stillroom.core.text import decode
from stillroom.delivery.budgets import Portion
from stillroom.delivery.delivery import Delivery
from stillroom.workspace.ides.rule_file_copies import RuleFileCopies
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.knowledge.shelf import Problem

BEHIND = "The rule files are behind the Recipes. `stillroom deliver` updates them."
_NOT_ALL_UPDATED = "The rule files were not all updated."
_SOURCES = frozenset({"recipe", "skill", "wiki"})


class Rendering:
    def __init__(
        self, delivery: Delivery, gateway: Gateway, library: Library, copies: RuleFileCopies
    ) -> None:
        self._delivery = delivery
        self._gateway = gateway
        self._library = library
        self._copies = copies

    def drift(self) -> list[str]:
        """The rule files that differ from what the Recipes render to, as after a pull."""
        return self._delivery.render(self._library.shelf().entries).paths

    def is_delivering(self) -> bool:
        """Whether any client here is given the rule files."""
        return bool(self._delivery.connected())

    def portions(self) -> list[Portion]:
        """How each budget was spent, and what was left out of it."""
        return self._delivery.plan(self._library.shelf().entries).portions

    def undeliverable(self) -> list[Problem]:
        """The broken Recipes and skills, which the clients lack."""
        return [each for each in self._library.shelf().problems if not is_in_home(each.path)]

    def notices(self) -> list[str]:
        """What to tell a person who did not ask about the rule files, if anything."""
        try:
            return [BEHIND] if self.drift() else []
        except SettingsError:
            # Every door names the faults in the settings itself.
            return []
        except StillroomError as error:
            return [str(error)]

    def deliver(self) -> tuple[list[str], list[str]]:
        """Renders every target. Returns the files that changed, and warnings."""
        with self._gateway.exclusive():
            change = self._delivery.render(self._library.shelf().entries)
            return change.paths, self._write(change) + self._left_out()

    def follow(self, action: Action, operation: Change) -> tuple[list[str], list[str]]:
        """Renders after an operation that bears on the rule files. Answers as `deliver` does."""
        changes_clients = action is Action.CONNECT or any(map(_changes_clients, operation.edits))
        in_project = (path for path in operation.paths if not is_in_home(path))
        changes_sources = not _SOURCES.isdisjoint(map(resource_at, in_project))
        changes_budgets = any(_changes_setting(edit, "budgets") for edit in operation.edits)
        if not (changes_clients or changes_sources or changes_budgets):
            return [], []
        # A cloned repository's targets reach no agent until the person connects a client.
        may_write = (
            bool(self._delivery.connected())
            or (changes_clients and action.is_reversal)
            # The clients that stay may have relied on the files of the last one to be connected.
            or any(map(_ends_connection, operation.edits))
        )
        if not may_write and not changes_clients:
            return [], self.notices()

        with self._library.one_look() as shelf:
            warnings = self._left_out() if may_write else []
        steps, paths = [], []
        with _warning_in(warnings):
            steps = self._delivery.plan(shelf.entries).steps()
        for step in steps:
            with _warning_in(warnings):
                change = step()
                edits = tuple(edit for edit in change.edits if may_write or edit.after is None)
                change = replace(change, edits=edits)
                warnings += self._write(change)
                paths += change.paths
        return paths, list(dict.fromkeys(warnings if may_write else warnings + self.notices()))

    def _write(self, change: Change) -> list[str]:
        if not change.edits:
            return []
        warnings = self._copies.save_hand_edits(change)
        with self._copies.remembering(change):
            self._gateway.render(change)
        return warnings

    def _left_out(self) -> list[str]:
        return [f"Left out of the rule files: {problem}" for problem in self.undeliverable()]


def has_failed(warnings: Iterable[str]) -> bool:
    """Whether a rendering that gave these has left work undone."""
    return any(warning.startswith((BEHIND, _NOT_ALL_UPDATED)) for warning in warnings)


@contextmanager
def _warning_in(warnings: list[str]) -> Iterator[None]:
    try:
        yield
    except StillroomError as error:
        warnings.append(f"{_NOT_ALL_UPDATED} {error}")
        if isinstance(error, StorageError):
            warnings.append(BEHIND)


def _ends_connection(edit: Edit) -> bool:
    return isinstance(edit, RecordEdit) and edit.collection == CONNECTIONS and edit.after is None


def _changes_clients(edit: Edit) -> bool:
    if isinstance(edit, RecordEdit):
        return edit.collection == CONNECTIONS
    return _changes_setting(edit, "targets")


def _changes_setting(edit: Edit, name: str) -> bool:
    if not isinstance(edit, FileEdit) or edit.path != SETTINGS_FILE:
        return False
    try:
        before, after = (parse_settings(decode(side or b"")) for side in (edit.before, edit.after))
    except StillroomError:
        # Rendering reports the broken settings.
        return True
    return bool(getattr(before, name) != getattr(after, name))
