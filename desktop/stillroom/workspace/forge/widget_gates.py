"""A widget's side of the bridge: what each call may do, and the trail that it leaves."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.signals import SignalBus
from stillroom.forge import permissions
from stillroom.forge.methods import METHODS, READS, RecipePropose, Row
from stillroom.forge.questions import offered_question
from stillroom.forge.sandboxing import gate_to
from stillroom.forge.widget_data import WidgetData, put
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.suggesting import WIDGET_ORIGIN, Suggesting, Suggestion
from stillroom.workspace.forge.readings import Read
from stillroom.workspace.forge.toolbox import Toolbox
from stillroom_sandbox.bundle import Manifest
from stillroom_sandbox.calls import Call, Gate

MAX_WAITING_CARDS = 10

_Granted = Callable[[], Sequence[str]]
_Run = Callable[[str, Row, Sequence[str]], Any]


@dataclass(frozen=True)
class _Access:
    # Asked at every call, so that a revoked permission stops a widget that is already running.
    granted: _Granted
    read: Read
    run: _Run
    stored: Callable[[], dict[str, str]]
    store: Callable[[str, Any], None]
    propose: Callable[[RecipePropose], Row]
    offer: Callable[[str], None]

    def answer(self, method: str, asked: Any) -> Any:
        granted = self.granted()
        if method in READS:
            return self.read(method, asked, granted)
        if method == "tools.run":
            permissions.require(permissions.RUN + asked.name, granted, method)
            return self.run(asked.name, asked.input, granted)
        permissions.require(METHODS[method].permission, granted, method)
        if method == "storage.get":
            return json.loads(self.stored().get(asked.key, "null"))
        if method == "storage.set":
            return self.store(asked.key, asked.value)
        if method == "ask.offer":
            return self.offer(asked.text)
        return self.propose(asked)


class WidgetGates:
    def __init__(
        self,
        toolbox: Toolbox,
        data: WidgetData,
        suggesting: Suggesting,
        inbox: Inbox,
        gateway: Gateway,
        signals: SignalBus,
    ) -> None:
        self._toolbox = toolbox
        self._data = data
        self._suggesting = suggesting
        self._inbox = inbox
        self._gateway = gateway
        self._signals = signals

    def for_installed(
        self, widget: str, granted: _Granted, lineage: Callable[[], Sequence[str]]
    ) -> Gate:
        access = _Access(
            granted,
            self._toolbox.readings.read,
            self._toolbox.run,
            lambda: self._data.stored(self._data.storage_of(lineage())),
            lambda key, value: self._data.store(self._data.storage_of(lineage()), key, value),
            partial(self._propose, widget),
            lambda text: self._signals.emit(offered_question(widget, text)),
        )
        return gate_to(
            METHODS,
            access.answer,
            lambda call: self._data.log(widget, call.method, call.arguments, call.refusal),
        )

    def for_trial(
        self, granted: _Granted, on_call: Callable[[Call], None], *, for_agent: bool
    ) -> Gate:
        """It reads the real project, but its storage is throwaway and it cannot propose."""
        readings = self._toolbox.readings
        read = readings.read_for_agent if for_agent else readings.read
        return _trial_gate(granted, read, self._toolbox.run, on_call)

    def _propose(self, widget: str, asked: RecipePropose) -> Row:
        with self._gateway.exclusive():
            waiting = sum(card.proposal.origin == WIDGET_ORIGIN for card in self._inbox.cards())
            if waiting >= MAX_WAITING_CARDS:
                raise RefusedError(f"{waiting} cards from widgets are waiting already.")
            suggestion = Suggestion(**asked.model_dump(), author=widget)
            filed = self._suggesting.suggest(Door.WIDGET, suggestion)
        return {"id": filed.proposal.id, "new": filed.is_new}


def gate_without_project(manifest: Manifest, on_call: Callable[[Call], None]) -> Gate:
    """For a trial outside any project, where every reading is empty."""

    def read(method: str, asked: Any, granted: Sequence[str]) -> list[Row]:
        permissions.require(READS[method].permission, granted, method)
        return []

    def run(name: str, given: Row, within: Sequence[str]) -> Any:
        raise RefusedError(f"There is no project here, and so no tool {name}.")

    return _trial_gate(lambda: manifest.permissions, read, run, on_call)


def _trial_gate(granted: _Granted, read: Read, run: _Run, on_call: Callable[[Call], None]) -> Gate:
    def refuse(asked: RecipePropose) -> Row:
        raise RefusedError("A widget cannot propose until it is installed.")

    def refuse_question(text: str) -> None:
        raise RefusedError("A widget cannot fill in a question until it is installed.")

    stored: dict[str, str] = {}
    access = _Access(
        granted, read, run, lambda: stored, partial(put, stored), refuse, refuse_question
    )
    return gate_to(METHODS, access.answer, on_call)
