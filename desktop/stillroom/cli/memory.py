"""The `memory` commands."""

from pathlib import Path

import click

from stillroom.cli import memory_changes, memory_forgetting, memory_views, past_chats
from stillroom.cli.invocation import Invocation, command, dim, plain, shared_options, warn
from stillroom.cli.memory_views import KINDS, memory_json
from stillroom.cli.progress import terminal_progress

_SAYINGS = {
    "new": "Remembered",
    "reinforced": "Reinforced",
    "merged": "Merged into",
    "superseded": "Remembered",
}


@command("add")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@click.option("--kind", type=click.Choice(KINDS), default="fact", show_default=True)
def add(invocation: Invocation, words: tuple[str, ...], kind: str) -> None:
    """Keep a fact, preference or decision."""
    from dataclasses import asdict

    kept = invocation.workspace.memories.remember(invocation.door, " ".join(words), kind)
    for warning in kept.outcome.warnings:
        warn(warning)
    lines = [f"{_SAYINGS[kept.how]} {plain(kept.memory.id)}: {plain(kept.memory.text)}"]
    lines += [dim(f"  in place of {old.id}: {old.text}") for old in kept.superseded]
    if kept.card:
        lines.append(dim(f"A card about it is waiting: `stillroom show {kept.card}`."))
    data = {
        **memory_json(kept.memory),
        "how": kept.how,
        "superseded": [old.id for old in kept.superseded],
        "card": kept.card or None,
        **asdict(kept.outcome),
    }
    invocation.answer(data | {"paths": kept.memory.paths}, lines)


@command("import")
@click.argument("file", type=click.Path(path_type=Path))
def import_file(invocation: Invocation, file: Path) -> None:
    """Read memories from JSON Lines, or from the folder of an export."""
    from dataclasses import asdict

    from stillroom.core.text import counted

    with terminal_progress() as progress:
        imported = invocation.workspace.memories.transfer.import_file(
            invocation.door, file, progress
        )
    outcome = imported.outcome
    for warning in outcome.warnings:
        warn(warning)
    operation = f" (operation {outcome.operation.id})" if outcome.operation else ""
    lines = [f"Imported {counted(imported.added, 'new memory', 'new memories')}{operation}."]
    if imported.known:
        lines.append(f"Here already, and left as they are: {imported.known}.")
    if imported.replaced:
        lines.append(f"Given a new text, with the old one kept as superseded: {imported.replaced}.")
    counts = {name: value for name, value in vars(imported).items() if name != "outcome"}
    invocation.answer(counts | asdict(outcome), lines)


@command("export")
@click.argument("destination", metavar="DIR", type=click.Path(path_type=Path))
def export(invocation: Invocation, destination: Path) -> None:
    """Write every memory as Markdown, and as JSON Lines that `import` restores."""
    from stillroom.core.text import counted

    exported = invocation.workspace.memories.transfer.export(destination)
    files = [str(file) for file in exported.files]
    heading = f"Exported {counted(exported.count, 'memory', 'memories')}."
    invocation.answer(
        {"count": exported.count, "files": files}, [heading, *(dim(f"  {f}") for f in files)]
    )


@click.group(
    commands=[
        add,
        import_file,
        export,
        *memory_views.COMMANDS,
        *memory_changes.COMMANDS,
        *memory_forgetting.COMMANDS,
        *past_chats.COMMANDS,
    ]
)
@shared_options
def memory() -> None:
    """Keep, browse and move facts, preferences and decisions."""


COMMANDS = (memory,)
