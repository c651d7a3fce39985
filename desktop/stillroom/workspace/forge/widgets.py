"""The installed widgets, and what the person does with them. Each change can be undone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change, Record, RecordEdit
from stillroom.core.errors import NotFoundError, RefusedError, StillroomError
from stillroom.core.proposals import Proposal
from stillroom.core.records import WIDGET_SETTINGS, WIDGETS, Records
from stillroom.forge.grants import grant_notices, granted_of, settings_granting
from stillroom.forge.packing import forged_edit, installation, unpack
from stillroom.forge.sandboxing import finding_lines, scanned
from stillroom.forge.widget import COLUMNS, HEIGHTS, ForgedPreview, InstalledWidget, Size, bundle_of
from stillroom.forge.widget_data import LoggedCall, WidgetData
from stillroom.workspace.forge.widget_gates import WidgetGates
from stillroom.workspace.forge.widget_trials import preview
from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.operator import Operator, Outcome
from stillroom_sandbox.bundle import Manifest
from stillroom_sandbox.calls import Call, Gate

# A widget that was never arranged comes after those that were.
_LAST = 1_000_000


class Widgets:
    """Settings are a record apart from the files, so that arranging never outdates a card."""

    def __init__(
        self, records: Records, operator: Operator, gates: WidgetGates, data: WidgetData
    ) -> None:
        self._records = records
        self._operator = operator
        self._data = data
        self._gates = gates

    def installed(self) -> list[InstalledWidget]:
        """In the person's order, the disabled ones included, and the `damaged` ones not."""
        return sorted(self._survey()[0], key=lambda widget: (widget.order, widget.id))

    def damaged(self) -> dict[str, str]:
        """Why each of these will not run, by id. They can be removed."""
        return self._survey()[1]

    def widget(self, widget_id: str) -> InstalledWidget:
        bundle = bundle_of(unpack(widget_id, self._record(widget_id)))
        settings = self._settings(widget_id)
        return InstalledWidget(
            id=widget_id,
            bundle=bundle,
            granted=tuple(granted_of(bundle.manifest.permissions, settings)),
            enabled=settings.get("enabled", True),
            order=settings.get("order", _LAST),
            size=Size(**settings.get("size", {})),
        )

    def gate_for(self, widget_id: str) -> Gate:
        """For the version that is installed now. It follows later changes to the settings."""
        record = self._record(widget_id)
        asked = bundle_of(unpack(widget_id, record)).manifest.permissions

        def current() -> Record:
            now, is_enabled = (
                self._record(widget_id),
                self._settings(widget_id).get("enabled", True),
            )
            if now["digest"] != record["digest"] or not is_enabled:
                raise RefusedError(f"This version of {widget_id} was replaced or disabled.")
            return now

        def granted() -> list[str]:
            current()
            return granted_of(asked, self._settings(widget_id))

        return self._gates.for_installed(widget_id, granted, lambda: current()["lineage"])

    def trial_gate(
        self, manifest: Manifest, on_call: Callable[[Call], None], *, for_agent: bool = False
    ) -> Gate:
        """For a version that is not installed. What is revoked under its name holds for it too."""

        def granted() -> list[str]:
            return granted_of(manifest.permissions, self._settings(manifest.name))

        return self._gates.for_trial(granted, on_call, for_agent=for_agent)

    def preview_of(self, proposal: Proposal) -> ForgedPreview:
        """For a card of a `widget.*` or `tool.*` kind."""
        edit = forged_edit(proposal.change.edits)
        if edit is None:
            raise NotFoundError(f"The card {proposal.id} holds no widget or tool.")
        return preview(edit, self.trial_gate)

    def preview_of_folder(self, folder: Path) -> ForgedPreview:
        """What `import_folder` would install."""
        return preview(self._installation(folder), self.trial_gate)

    def calls_of(self, widget_id: str) -> list[LoggedCall]:
        """The newest first."""
        return self._data.calls(widget_id)

    def arrange(self, door: Door, widget_ids: Sequence[str]) -> Outcome:
        """Puts these widgets in this order."""
        orders = {each: {"order": order} for order, each in enumerate(widget_ids)}
        return self._configure(door, "Arrange the widgets", lambda: orders)

    def resize(self, door: Door, widget_id: str, size: Size) -> Outcome:
        if size.columns not in COLUMNS or size.height not in HEIGHTS:
            raise RefusedError(
                f"A widget spans {COLUMNS[0]} to {COLUMNS[-1]} columns, "
                f"and is {HEIGHTS[0]} to {HEIGHTS[-1]} pixels high."
            )
        summary = f'Resize the widget "{widget_id}"'
        return self._configure(door, summary, lambda: {widget_id: {"size": asdict(size)}})

    def set_enabled(self, door: Door, widget_id: str, enabled: bool) -> Outcome:
        summary = f'{"Enable" if enabled else "Disable"} the widget "{widget_id}"'
        return self._configure(door, summary, lambda: {widget_id: {"enabled": enabled}})

    def revoke(self, door: Door, widget_id: str, permission: str) -> Outcome:
        """Holds at once, and for later versions too."""
        return self._permit(door, widget_id, permission, is_granted=False)

    def grant(self, door: Door, widget_id: str, permission: str) -> Outcome:
        """Gives back a permission that was revoked."""
        return self._permit(door, widget_id, permission, is_granted=True)

    def remove(self, door: Door, widget_id: str) -> Outcome:
        """Its storage stays for an undo, out of the reach of other code under its name."""

        def build(shelf: Shelf) -> Change:
            edits = [RecordEdit(WIDGETS, widget_id, self._record(widget_id), None)]
            if settings := self._settings(widget_id):
                edits.append(RecordEdit(WIDGET_SETTINGS, widget_id, settings, None))
            return Change(f'Remove the widget "{widget_id}"', tuple(edits))

        return self._operator.submit(door, Action.RETIRE, build)

    def import_folder(self, door: Door, folder: Path) -> Outcome:
        """Installs a copy, or updates the widget of that name. Warns of what the scan finds."""
        edit = self._installation(folder)
        verb = "Update" if edit.before else "Install"
        edits = (edit,) if edit.before != edit.after else ()
        change = Change(f'{verb} the widget "{edit.key}"', edits)
        outcome = self._operator.submit(door, Action.WRITE, lambda shelf: change)
        widget = self.widget(edit.key)
        may = grant_notices(edit, self._records)
        return outcome.with_warnings(*finding_lines(scanned(widget.bundle.files)), *may)

    def export_folder(self, widget_id: str, folder: Path) -> list[str]:
        """Writes the widget's files to a new or empty folder, and returns their paths in it."""
        files = self.widget(widget_id).bundle.files
        try:
            if folder.exists() and any(folder.iterdir()):
                raise RefusedError(f"{folder} is not empty.", "Name a new or an empty folder.")
            for path, content in files.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(content)
        except OSError as error:
            raise StillroomError(
                f"{folder} cannot be written: {error.strerror}.",
                "Name a folder that you can write.",
            ) from error
        return sorted(files)

    def close(self) -> None:
        self._data.close()

    def _survey(self) -> tuple[list[InstalledWidget], dict[str, str]]:
        sound, damaged = [], {}
        for widget_id in self._records.keys(WIDGETS):
            try:
                sound.append(self.widget(widget_id))
            except StillroomError as error:
                damaged[widget_id] = str(error)
        return sound, damaged

    def _installation(self, folder: Path) -> RecordEdit:
        bundle = bundle_of(folder)
        name = bundle.manifest.name
        return installation(WIDGETS, name, self._records.get(WIDGETS, name), bundle.files)

    def _record(self, widget_id: str) -> Record:
        if record := self._records.get(WIDGETS, widget_id.encode(errors="replace").decode()):
            return record
        raise NotFoundError(
            f"No widget {widget_id!r} is installed.",
            "`stillroom widget list` lists those that are.",
        )

    def _settings(self, widget_id: str) -> Record:
        return self._records.get(WIDGET_SETTINGS, widget_id) or {}

    def _permit(self, door: Door, widget_id: str, permission: str, *, is_granted: bool) -> Outcome:
        def changes() -> dict[str, Record]:
            widget = self.widget(widget_id)
            asked = widget.bundle.manifest.permissions
            if permission not in asked:
                raise NotFoundError(f"{widget_id} does not ask for {permission}.")
            held = set(widget.granted)
            granted = held | {permission} if is_granted else held - {permission}
            return {widget_id: settings_granting(granted, asked, self._settings(widget_id))}

        verb = "Grant" if is_granted else "Revoke"
        return self._configure(door, f'{verb} {permission} for the widget "{widget_id}"', changes)

    def _configure(
        self, door: Door, summary: str, changes: Callable[[], Mapping[str, Record]]
    ) -> Outcome:
        def build(shelf: Shelf) -> Change:
            edits = []
            for widget_id, changed in changes().items():
                self._record(widget_id)
                before = self._settings(widget_id)
                if (after := {**before, **changed}) != before:
                    edits.append(RecordEdit(WIDGET_SETTINGS, widget_id, before or None, after))
            return Change(summary, tuple(edits))

        return self._operator.submit(door, Action.CONFIGURE, build)
