"""The command that restores a damaged store, and finds why an agent gets no Recipes."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, bold, command, dim, plain

if TYPE_CHECKING:
    from stillroom.bridge.doctor.report import ClientReport, Finding, Report
    from stillroom.workspace.ides.connecting import Firing

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}
_INDENT = " " * 9
_MOST_NAMED = 5


@command("doctor")
@click.argument("clients", metavar="[CLIENT]...", nargs=-1)
def doctor(invocation: Invocation, clients: tuple[str, ...]) -> int:
    """Check your data and each IDE's server and hooks, and name the mend for every fault.

    A damaged store is set aside, and restored from its latest backup.
    Exits 1 if there is a fault. A command that came with a clone is never run.
    """
    from stillroom.bridge.doctor.examination import examine
    from stillroom.bridge.doctor.report import Finding, Report
    from stillroom.bridge.doctor.storage import mend_stores
    from stillroom.core.errors import StillroomError

    invocation.reports_settings_itself = True
    # First, since a damaged store keeps the project from opening.
    of_stores = tuple(mend_stores(invocation.door))
    are_sound = all(finding.state == "ok" for finding in of_stores)
    try:
        report = examine(invocation.workspace, clients)
    except StillroomError as error:
        # What has been restored must be told, even from a folder that is no project.
        if are_sound:
            raise
        report = Report((Finding("fault", "app", error.cause, error.next_step),), ())
    findings = (*report.findings, *of_stores) if are_sound else (*of_stores, *report.findings)
    report = replace(report, findings=findings)
    invocation.answer(_as_data(report), _lines(report))
    return 1 if report.faults else 0


def _as_data(report: "Report") -> object:
    clients = [
        asdict(client)
        | {
            "duplicates": [
                {"kind": each.kind, "paths": each.paths, "ids": each.ids, "message": str(each)}
                for each in client.duplicates
            ]
        }
        for client in report.clients
    ]
    return {"ok": not report.faults, **asdict(report), "clients": clients}


def _lines(report: "Report") -> Iterator[str]:
    from stillroom.core.text import counted

    yield bold("This project")
    yield from _findings(report.findings)
    for client in report.clients:
        yield ""
        yield from _client(client)
    yield ""
    yield bold(f"{counted(len(report.faults), 'fault')}." if report.faults else "No faults.")


def _client(client: "ClientReport") -> Iterator[str]:
    yield bold(client.name) + ("" if client.connected else dim(" (not connected)"))
    yield from _findings(client.findings)
    for number, firing in enumerate(client.last_fired):
        yield _aside("" if number else "fired", _firing(firing))
    for duplicate in client.duplicates:
        names = f" ({_some(duplicate.ids)})" if duplicate.ids else ""
        yield _aside("twice", f"{duplicate}{names}")
    for portion in client.budgets:
        yield from (_aside("budget", line) for line in portion.shortfalls())


def _findings(findings: Sequence["Finding"]) -> Iterator[str]:
    for finding in findings:
        state = click.style(f"  {finding.state}".ljust(len(_INDENT)), fg=_COLOURS[finding.state])
        yield state + plain(finding.message).replace("\n", f"\n{_INDENT}")
        if finding.mend:
            yield f"{_INDENT}-> {plain(finding.mend)}"


def _firing(firing: "Firing") -> str:
    name = firing.event if firing.door == "hook" else "MCP"
    if firing.at is None:
        return f"{name:<19}never"
    moment = f"{datetime.fromisoformat(firing.at).astimezone():%Y-%m-%d %H:%M}"
    tool = f", {firing.event}" if firing.door == "mcp" else ""
    return f"{name:<19}{moment}{tool}{', failed' if firing.failed else ''}"


def _aside(label: str, text: str) -> str:
    return dim(f"  {label}".ljust(len(_INDENT)) + text)


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
    return ", ".join(ids[:_MOST_NAMED]) + more


COMMANDS = (doctor,)
