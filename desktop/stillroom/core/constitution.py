"""Authorisation: what `config/constitution.yaml` lets each actor do."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from stillroom.core.actors import Action, Actor
from stillroom.core.change import Edit, subject_of
from stillroom.core.errors import RefusedError


def _deletes(action: Action, edit: Edit) -> bool:
    return action is not Action.PROPOSE and edit.after is None


def _publishes(action: Action, edit: Edit) -> bool:
    return action is not Action.PROPOSE


def _alters(action: Action, edit: Edit) -> bool:
    return action is Action.REMEMBER and edit.before is not None


def _creates_something_empty(action: Action, edit: Edit) -> bool:
    # Undo puts back whatever was there, even an empty file.
    if action.is_reversal or edit.after is None:
        return False
    return not (edit.after if isinstance(edit.after, Mapping) else edit.after.strip())


_BREAKS_RULE: dict[str, Callable[[Action, Edit], bool]] = {
    "deletion_needs_the_person": _deletes,
    "no_machine_publishes": _publishes,
    "machines_only_add": _alters,
    "nothing_empty_is_created": _creates_something_empty,
}


class Constitution:
    def __init__(self, file: Path) -> None:
        self._file = file

    def authorise(self, actor: Actor, action: Action, edit: Edit, resource: str) -> None:
        """Raises `RefusedError` unless the actor may make this edit to this resource."""
        for name, breaks in _BREAKS_RULE.items():
            rule = self._articles["hard_rules"][name]
            if actor in rule["binds"] and resource not in rule["except"] and breaks(action, edit):
                raise RefusedError(f"Refused for {subject_of(edit)}: {rule['says']}")
        if resource not in self._articles["actors"][actor].get(action, ()):
            raise RefusedError(f"The constitution does not let {actor} {action} a {resource}.")

    @cached_property
    def _articles(self) -> Any:
        # Commands that only read never pay for the import.
        import yaml

        return yaml.load(self._file.read_bytes(), yaml.CSafeLoader)
