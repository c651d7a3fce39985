"""The `memory` commands that change memories. `undo` takes each of them back."""

import click

from stillroom.cli.invocation import Invocation, command
from stillroom.cli.memory_views import KINDS

_AS_IT_WAS = "That is so already."

_ids = click.argument("memory_ids", metavar="ID...", nargs=-1, required=True)


@command("edit")
@click.argument("memory_id", metavar="ID")
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--kind", type=click.Choice(KINDS))
def edit(invocation: Invocation, memory_id: str, words: tuple[str, ...], kind: str | None) -> None:
    """Change a memory's text or kind."""
    if not words and not kind:
        raise click.UsageError("Give the new text, or --kind.")
    text = " ".join(words) if words else None
    outcome = invocation.workspace.memories.editing.edit(invocation.door, memory_id, text, kind)
    invocation.report(outcome, if_nothing=_AS_IT_WAS)


@command("restore")
@_ids
def restore(invocation: Invocation, memory_ids: tuple[str, ...]) -> None:
    """Bring back forgotten or superseded memories."""
    outcome = invocation.workspace.memories.editing.bring_back(invocation.door, memory_ids)
    invocation.report(outcome, if_nothing=_AS_IT_WAS)


@command("confirm")
@_ids
def confirm(invocation: Invocation, memory_ids: tuple[str, ...]) -> None:
    """Vouch for an agent's notes, or for memories that have faded."""
    outcome = invocation.workspace.memories.editing.confirm(invocation.door, memory_ids)
    invocation.report(outcome, if_nothing=_AS_IT_WAS)


@command("pin")
@_ids
def pin(invocation: Invocation, memory_ids: tuple[str, ...]) -> None:
    """Bring memories to every task."""
    outcome = invocation.workspace.memories.editing.pin(invocation.door, memory_ids)
    invocation.report(outcome, if_nothing=_AS_IT_WAS)


@command("unpin")
@_ids
def unpin(invocation: Invocation, memory_ids: tuple[str, ...]) -> None:
    """Take the pin off memories."""
    outcome = invocation.workspace.memories.editing.unpin(invocation.door, memory_ids)
    invocation.report(outcome, if_nothing=_AS_IT_WAS)


@command("move")
@_ids
@click.option("--to", "place", type=click.Choice(["global", "project"]), required=True)
def move(invocation: Invocation, memory_ids: tuple[str, ...], place: str) -> None:
    """Move memories to global memory, which every project sees, or back."""
    editing = invocation.workspace.memories.editing
    moving = editing.make_global if place == "global" else editing.make_local
    invocation.report(moving(invocation.door, memory_ids), if_nothing=_AS_IT_WAS)


@command("promote")
@click.argument("memory_id", metavar="ID")
def promote(invocation: Invocation, memory_id: str) -> None:
    """Make a Recipe of a memory."""
    invocation.report(invocation.workspace.memories.editing.promote(invocation.door, memory_id))


COMMANDS = (edit, restore, confirm, pin, unpin, move, promote)
