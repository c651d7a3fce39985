"""Connecting and disconnecting IDEs, and how each one stands."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from stillroom.core.actors import Action, Door
from stillroom.core.change import Change
from stillroom.core.diffs import FileDiff, file_diffs
from stillroom.core.errors import StillroomError
from stillroom.delivery.budgets import Portion
from stillroom.delivery.clients import client_announced_as, clients_named
from stillroom.delivery.config_parts import with_machine_paths
from stillroom.delivery.delivery import ClientStatus, Delivery
from stillroom.delivery.duplicates import Duplicate, duplicates
from stillroom.delivery.ignored_files import IgnoredFiles, ignored_files
from stillroom.delivery.set_up import SetUp, obstacles, read_set_up
from stillroom.workspace.ides.activity import Activity
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.operator import Operator, Outcome


@dataclass(frozen=True)
class Preview:
    """Each write, the rule files included. Of the person's files, a diff shows only our part."""

    summary: str
    diffs: tuple[FileDiff, ...]
    # The files that would be given paths of this machine.
    machine_files: tuple[str, ...] = ()


@dataclass(frozen=True)
class Firing:
    """When a client last used a door. `event` is a hook's, or the tool that was last called."""

    door: str
    event: str | None = None
    # None if it never has.
    at: str | None = None
    failed: bool = False


class Connecting:
    """`globally` also writes a client's file for all projects, and is for the person to ask."""

    def __init__(
        self,
        root: Path,
        delivery: Delivery,
        library: Library,
        operator: Operator,
        activity: Activity,
    ) -> None:
        self._root = root
        self._delivery = delivery
        self._library = library
        self._operator = operator
        self._activity = activity

    def clients(self) -> list[ClientStatus]:
        return self._delivery.clients()

    def connect(self, door: Door, client_ids: Sequence[str], *, globally: bool = False) -> Outcome:
        outcome = self._operator.submit(
            door,
            Action.CONNECT,
            lambda shelf: self._delivery.connect(client_ids, shelf.entries, globally=globally),
        )
        if outcome.operation is None:
            outcome = self._operator.catch_up()
        clients = clients_named(client_ids)
        warnings = [obstacle for each in clients for obstacle in obstacles(self._root, each)]
        # Rendering has warned of whatever keeps the files from being planned.
        with suppress(StillroomError):
            if ignored := self.ignored_files():
                warnings.append(f"{ignored.cause} {ignored.mend}")
        return outcome.with_warnings(*dict.fromkeys(warnings))

    def machine_files(self, connected: Outcome) -> tuple[str, ...]:
        """The files that `connect` gave paths of this machine."""
        return with_machine_paths(connected.paths) if connected.operation else ()

    def ignored_files(self, client_id: str | None = None) -> IgnoredFiles | None:
        """The rendered files that git ignores, of one client or of all."""
        plan = self._delivery.plan(self._library.shelf().entries)
        return ignored_files(plan, [each for each in plan.targets if client_id in (None, each.id)])

    def disconnect(self, door: Door, client_ids: Sequence[str] | None) -> Outcome:
        """None stands for all."""
        return self._operator.submit(
            door, Action.DISCONNECT, lambda shelf: self._delivery.disconnect(client_ids)
        )

    def preview_connect(self, client_ids: Sequence[str], *, globally: bool = False) -> Preview:
        """Writes nothing, and raises what `connect` would."""
        entries = self._library.shelf().entries
        change = self._delivery.connect(client_ids, entries, globally=globally)
        preview = self._preview(change, only_removals=False)
        return replace(preview, machine_files=with_machine_paths(change.paths))

    def preview_disconnect(self, client_ids: Sequence[str] | None) -> Preview:
        change = self._delivery.disconnect(client_ids)
        if not change.edits:
            return Preview(change.summary, ())
        return self._preview(change, only_removals=not self._delivery.connected())

    def set_up(self, client_id: str) -> SetUp:
        """The commands that the client's files hold today, and what is amiss there."""
        [client] = clients_named([client_id])
        return read_set_up(self._root, client)

    def duplicates(self) -> list[Duplicate]:
        plan = self._delivery.plan(self._library.shelf().entries)
        return duplicates(plan, self._delivery.connected())

    def budgets(self, client_id: str) -> list[Portion]:
        """How each budget was spent, in the files that this client reads."""
        plan = self._delivery.plan(self._library.shelf().entries)
        if client_id not in {client.id for client in plan.targets}:
            return []
        rules = [p for p in plan.rules.portions if client_id in plan.rules.readers_of(p.path)]
        return [*rules, *plan.skills.portions]

    def last_fired(self, client_id: str) -> list[Firing]:
        """One for the client's MCP server, and one for each of its hooks."""
        [client] = clients_named([client_id])
        doors = [Firing("mcp")] if client.mcp or client.global_mcp else []
        events = client.hooks.events if client.hooks else ()
        doors += [Firing("hook", event) for event in events]
        last = {}
        for each in reversed(self._activity.latest()):
            if client_announced_as(each.client) == client:
                door = Firing(each.door, each.event if each.door == "hook" else None)
                last[door] = Firing(each.door, each.event or None, each.at, each.failed)
        return [last.get(door, door) for door in doors]

    def _preview(self, change: Change, *, only_removals: bool) -> Preview:
        render = self._delivery.plan(self._library.shelf().entries, after=change).change()
        edits = [edit for edit in render.edits if not only_removals or edit.after is None]
        return Preview(change.summary, tuple(file_diffs([*change.edits, *edits])))


def ide_name(announced: str) -> str:
    """The name that a person knows an IDE by, given its id or what it tells an MCP server."""
    client = client_announced_as(announced)
    return client.name if client else announced
