"""`memory forget`, which with `--purge` is the one command that has no undo."""

import click

from stillroom.cli.invocation import Invocation, command, warn

_NO_WAY_BACK = (
    "A purge cannot be undone. It erases the text from memory, History, the search indexes, "
    "conversations, logs and backups."
)


@command("forget")
@click.argument("memory_ids", metavar="ID...", nargs=-1, required=True)
@click.option("--purge", is_flag=True, help="Erase every trace. This cannot be undone.")
def forget(invocation: Invocation, memory_ids: tuple[str, ...], purge: bool) -> None:
    """Stop recalling memories. No agent can bring them back."""
    if purge:
        _purge(invocation, list(dict.fromkeys(memory_ids)))
    else:
        outcome = invocation.workspace.memories.editing.forget(invocation.door, memory_ids)
        invocation.report(outcome, if_nothing="That is so already.")


def _purge(invocation: Invocation, memory_ids: list[str]) -> None:
    from dataclasses import asdict

    from stillroom.core.actors import Door
    from stillroom.core.text import counted, one_line

    warn(_NO_WAY_BACK)
    count = counted(len(memory_ids), "memory", "memories")
    if invocation.door is Door.TERMINAL:
        for memory in invocation.workspace.memory_store.many(memory_ids):
            warn(f"  {memory.id}: {one_line(memory.text)}")
        if not click.confirm(f"Erase {count} for good?", err=True):
            raise click.ClickException("Nothing was erased.")
    outcome = invocation.workspace.purging.purge(invocation.door, memory_ids)
    invocation.answer({"purged": memory_ids, **asdict(outcome)}, [f"Erased {count} for good."])
    for warning in outcome.warnings:
        warn(warning)


COMMANDS = (forget,)
