"""Tools and widgets on request: the map that an author reads first, and the ways to forge."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import Field

from stillroom.core.actors import Door
from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.proposals import Proposal
from stillroom.core.records import TOOLS, WIDGETS
from stillroom.core.text import one_line
from stillroom.forge.contract import contract
from stillroom.forge.methods import Arguments, MemoryList, validated
from stillroom.forge.packing import Files, pack
from stillroom.forge.repeats import repeats_in
from stillroom.forge.sandboxing import finding_lines, scanned
from stillroom.forge.tool import Tool
from stillroom.forge.widget import Trial, bundle_of
from stillroom.memory.signal_log import SignalLog
from stillroom.workspace.forge.cards import Candidate, ForgeCards, Forged
from stillroom.workspace.forge.toolbox import Toolbox, with_withheld_note
from stillroom.workspace.forge.widget_trials import try_widget
from stillroom.workspace.forge.widgets import Widgets
from stillroom_sandbox.bundle import MANIFEST, Bundle

_MOST_PREFERENCES = 10
_MOST_FAULTS = 20
_MOST_CHARACTERS = 300


class _WidgetSpec(Arguments):
    slot: str = ""
    permissions: list[str] = Field([])
    title: str = ""
    description: str = ""
    files: dict[str, str]


class Forging:
    def __init__(
        self, widgets: Widgets, toolbox: Toolbox, cards: ForgeCards, signals: SignalLog
    ) -> None:
        self._widgets = widgets
        self._toolbox = toolbox
        self._cards = cards
        self._signals = signals

    def system_map(self) -> dict[str, Any]:
        """It tells of no pending card, so filing one leaves the token current."""
        state = {
            "widgets": [
                widget.bundle.manifest.model_dump(mode="json", exclude_none=True)
                | {"granted": list(widget.granted), "enabled": widget.enabled}
                | {"version": widget.bundle.digest[:10]}
                for widget in sorted(self._widgets.installed(), key=lambda widget: widget.id)
            ],
            "tools": [
                tool.summary() | {"version": pack(tool.files)["digest"][:10]}
                for tool in self._toolbox.installed()
            ],
            "preferences": self._preferences(),
            **contract(),
        }
        token = sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()[:16]
        return {"token": token, **state}

    def source_of(self, name: str) -> dict[str, str]:
        """The text files of what is installed under a name, for the author of an update."""
        owners: list[Bundle | Tool] = [w.bundle for w in self._widgets.installed() if w.id == name]
        owners += [tool for tool in self._toolbox.installed() if tool.name == name]
        if not owners:
            raise NotFoundError(f"No widget or tool {name!r} is installed.")
        files = (file for owner in owners for file in owner.files.items())
        return {
            path: text.decode("utf-8-sig", "replace") for path, text in files if b"\0" not in text
        }

    def reuse(self, token: str, name: str, given: Mapping[str, Any]) -> Any:
        self._require_current(token)
        return self._toolbox.run(name, given)

    def forge_tool(self, door: Door, token: str, name: str, spec: Mapping[str, Any]) -> Forged:
        """A pipeline if the spec has `steps`, and a script if it has `source`."""
        self._require_current(token)
        tool = Tool.from_spec({**spec, "name": name})
        candidate = Candidate(TOOLS, name, name, tool.description, tool.files)
        return self._cards.file(door, candidate, lambda: _few(self._toolbox.faults_of(tool)))

    def forge_widget(
        self,
        door: Door,
        token: str,
        name: str,
        spec: Mapping[str, Any],
        after_trial: Callable[[], None] = lambda: None,
    ) -> Forged:
        """`after_trial` may raise, and then no card is filed."""
        self._require_current(token)
        bundle = bundle_of(_files_of(name, validated(_WidgetSpec, spec, "the widget")))
        manifest = bundle.manifest
        if manifest.name != name:
            raise RefusedError(f"{MANIFEST} names the widget {manifest.name!r}, not {name!r}.")
        title, description = manifest.title or name, manifest.description or ""
        candidate = Candidate(WIDGETS, name, title, description, bundle.files)

        def faults() -> list[str]:
            found = self._faults_of(bundle)
            after_trial()
            return _few(found)

        return self._cards.file(door, candidate, faults)

    def verify(self, folder: Path, *, scan: bool = True) -> Trial:
        """Runs a widget's folder unseen, whatever the scan finds. Installs nothing."""
        return try_widget(bundle_of(folder), self._widgets.trial_gate, scan=scan)

    def offer_repeats(self) -> Proposal | None:
        """Files a card for a sequence of queries that agents repeat, if there is a new one."""
        repeats = repeats_in(self._signals.read("call"))
        return self._cards.offer(repeats, self._toolbox.faults_of) if repeats else None

    def _require_current(self, token: str) -> None:
        if token != self.system_map()["token"]:
            cause = "That token is not current." if token else "forge needs a token."
            raise RefusedError(cause, "Call system_map, read it, and pass its `token`.")

    def _faults_of(self, bundle: Bundle) -> list[str]:
        if findings := scanned(bundle.files):
            return finding_lines(findings)
        trial = try_widget(bundle, partial(self._widgets.trial_gate, for_agent=True), scan=False)
        logged = [f"console: {line}" for line in trial.console if line not in trial.errors]
        faults = [] if trial.ok else [*trial.errors, *logged]
        return with_withheld_note(faults, bundle.manifest.permissions)

    def _preferences(self) -> list[str]:
        """Only the person's own: an agent's unreviewed note would pass for their wish."""
        asked = MemoryList(kind="preference")
        rows = self._toolbox.readings.read("memory.list", asked, ["read:memory"])
        standing = [row for row in rows if row["state"] == "active" and not row["unreviewed"]]
        return [one_line(row["text"])[:_MOST_CHARACTERS] for row in standing[:_MOST_PREFERENCES]]


def _files_of(name: str, spec: _WidgetSpec) -> Files:
    fields = spec.model_dump(exclude={"files"}, exclude_defaults=True)
    if fields and MANIFEST in spec.files:
        raise RefusedError(f"Give either {MANIFEST} or {', '.join(fields)}, not both.")
    manifest = json.dumps({"name": name, **fields}, indent=2, ensure_ascii=False) + "\n"
    texts = {MANIFEST: manifest, **spec.files}
    return {path: text.encode(errors="replace") for path, text in texts.items()}


def _few(faults: list[str]) -> list[str]:
    rest = len(faults) - _MOST_FAULTS
    shown = [fault[:2000] for fault in faults[:_MOST_FAULTS]]
    return [*shown, f"And {rest} more."] if rest > 0 else shown
