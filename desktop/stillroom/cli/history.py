"""Commands for the journal, and the ways back."""

from typing import TYPE_CHECKING

import click

from stillroom.cli.diffs import diff_lines
from stillroom.cli.invocation import Invocation, command, dim, plain

if TYPE_CHECKING:
    from stillroom.core.journal import Operation


@command("history")
@click.argument("operation_id", metavar="[OPERATION]", type=int, required=False)
@click.option("--limit", type=click.IntRange(min=1), help="List only the latest.")
def history(invocation: Invocation, operation_id: int | None, limit: int | None) -> None:
    """List operations, the newest first, or show what one changed."""
    from dataclasses import asdict

    journal = invocation.workspace.history
    if operation_id is None:
        operations = journal.timeline().operations[:limit]
        lines = [_line(operation) for operation in operations] or [dim("Nothing has happened yet.")]
        invocation.answer([asdict(operation) for operation in operations], lines)
        return
    operation = journal.operation(operation_id)
    diffs = journal.diffs(operation)
    data = {**asdict(operation), "diffs": [asdict(diff) for diff in diffs]}
    invocation.answer(data, [_line(operation), *diff_lines(diffs)])


@command("undo")
@click.argument("operation_id", metavar="[OPERATION]", type=int, required=False)
@click.option(
    "--to",
    "point",
    metavar="OPERATION",
    type=click.IntRange(min=0),
    help="Take back everything after this operation; 0 goes back to the start.",
)
def undo(invocation: Invocation, operation_id: int | None, point: int | None) -> None:
    """Take back your last operation, or the one named."""
    if operation_id is not None and point is not None:
        raise click.UsageError("Give either an operation or --to, not both.")
    journal, door = invocation.workspace.history, invocation.door
    if point is not None:
        invocation.report(journal.go_back(door, point))
    elif operation_id is not None:
        invocation.report(journal.revert(door, operation_id))
    else:
        invocation.report(journal.undo(door))


@command("redo")
def redo(invocation: Invocation) -> None:
    """Put back what the last undo took."""
    invocation.report(invocation.workspace.history.redo(invocation.door))


@command("audit")
@click.option("--limit", type=click.IntRange(1, 10**9), default=50, show_default=True)
def audit(invocation: Invocation, limit: int) -> None:
    """List the latest requests to change something, granted or refused."""
    from dataclasses import asdict

    entries = invocation.workspace.history.audit(limit)
    lines = [
        f"{dim(f'{local_time(entry.at)}  {entry.door:8}')}  {plain(entry.summary)}"
        + (click.style(plain(f"  Refused: {entry.refusal}"), fg="red") if entry.refusal else "")
        for entry in entries
    ]
    invocation.answer([asdict(entry) for entry in entries], lines)


def _line(operation: "Operation") -> str:
    notes = [operation.branch, "undone" if operation.undone else None]
    when_and_how = dim(f"{local_time(operation.at)}  {operation.door:8}")
    remark = dim(", ".join(filter(None, notes)))
    return f"{operation.id:>4}  {when_and_how}  {plain(operation.summary)}  {remark}"


def local_time(stored: str) -> str:
    from datetime import datetime

    return f"{datetime.fromisoformat(stored).astimezone():%Y-%m-%d %H:%M}"


COMMANDS = (history, undo, redo, audit)
