"""The findings on one client: its files, its commands, and what it has done lately."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from stillroom.bridge.doctor.commands import Commands
from stillroom.bridge.doctor.hook_failures import failures_since
from stillroom.bridge.doctor.report import Finding
from stillroom.bridge.hooks.log import log_file
from stillroom.core.clock import system_clock, timestamp
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.text import counted
from stillroom.delivery.clients import known_clients
from stillroom.delivery.delivery import ClientStatus
from stillroom.delivery.set_up import SetUp
from stillroom.workspace.ides.connecting import Firing

_RECENT = timedelta(days=1)
_DEEDS = {"mcp": "called a tool", "hook": "run a hook"}


def command_findings(client: ClientStatus, set_up: SetUp, commands: Commands) -> Iterator[Finding]:
    for server in set_up.servers:
        yield commands.try_server(client.id, server)
    for hook in {hook.command: hook for hook in set_up.hooks}.values():
        yield commands.try_hook(client.id, hook)


def file_findings(client: ClientStatus, set_up: SetUp) -> Iterator[Finding]:
    # To leave a file for all projects alone is the person's choice, and so no fault.
    choice = known_clients()[client.id].next_step
    for fault in set_up.faults:
        if fault != choice:
            yield _cause_and_mend(fault)
    was_connected_globally = client.global_file and not client.next_step
    if was_connected_globally and not _has_global_server(set_up):
        message = f"{client.global_file} no longer has the stillroom server."
        yield Finding("fault", "files", message, f"Run `stillroom connect {client.id} --global`.")


def step_findings(
    client: ClientStatus, set_up: SetUp, firings: Sequence[Firing]
) -> Iterator[Finding]:
    """A client does not tell what it has been allowed to run. That it never ran is the one sign."""
    if not client.connected:
        message = f"{client.name} is not connected in this work tree."
        yield Finding("note", "step", message, f"Run `stillroom connect {client.id}`.")
        return
    unused = {each.door for each in firings} - {each.door for each in firings if each.at}
    if unused:
        undone = " or ".join(deed for door, deed in _DEEDS.items() if door in unused)
        step = "" if _has_global_server(set_up) else client.next_step
        mend = step or f"Start a new session in {client.name}."
        yield Finding("note", "step", f"{client.name} has not yet {undone} here.", mend)


def log_findings(client: ClientStatus, firings: Sequence[Firing]) -> Iterator[Finding]:
    """A failure is a fault until a hook of the client has worked again."""
    failures = failures_since(timestamp(lambda: system_clock() - _RECENT), client.id)
    if not failures:
        return
    last = failures[-1]
    worked = [f.at for f in firings if f.door == "hook" and f.at and not f.failed]
    has_recovered = any(at > last.at for at in worked)
    yield Finding(
        "note" if has_recovered else "fault",
        "hooks",
        f"Its hooks failed {counted(len(failures), 'time')} in the last day, here or in another "
        f"project. The last cause: {last.cause}",
        f"Read {log_file()}, and delete it once the cause is mended.",
    )


def _has_global_server(set_up: SetUp) -> bool:
    return any(server.path.startswith(HOME_PREFIX) for server in set_up.servers)


def _cause_and_mend(fault: str) -> Finding:
    """The last sentence of a set-up's fault is its mend."""
    cause, _, mend = fault.rpartition(". ")
    if not cause:
        return Finding("fault", "files", fault, "Correct the file.")
    return Finding("fault", "files", f"{cause}.", mend)
