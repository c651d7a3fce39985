"""Writes docs/reference.md from `--help`. Run it with the checkout's Python."""

from collections.abc import Iterator
from pathlib import Path

import click

from stillroom.cli.catalogue import TOPICS, overview
from stillroom.cli.main import stillroom

PAGE = Path(__file__).resolve().parents[1] / "docs" / "reference.md"
_WIDTH = 100
_SHARED_OPTIONS = ("-C DIR ", "--json ", "-h, --help ")
_OPENING = """\
# Command reference

This page is `--help`, as `packaging/reference.py` writes it out. Every command also takes `-C DIR`,
`--json` and `--help`. [Scripting](commands.md) gives the shapes of the JSON and the exit codes."""


def reference() -> str:
    root = click.Context(
        stillroom, info_name="stillroom", terminal_width=_WIDTH, **stillroom.context_settings
    )
    blocks = [_OPENING, _fenced(overview())]
    for topic, rows in TOPICS.items():
        blocks.append(f"## {topic}")
        for name, _, _ in rows:
            blocks += [f"### {name}", *map(_fenced, _helps(stillroom, name, root))]
    return "\n\n".join(blocks) + "\n"


def _helps(group: click.Group, name: str, parent: click.Context) -> Iterator[str]:
    command = group.get_command(parent, name)
    assert command, f"{name} is in the catalogue, but not in its module"
    context = click.Context(command, parent, info_name=name)
    yield _without_shared_parts(command.get_help(context))
    if isinstance(command, click.Group):
        for inner in command.list_commands(context):
            yield from _helps(command, inner, context)


def _without_shared_parts(text: str) -> str:
    """A group's list of commands goes too, since each of them follows in full."""
    own = text.partition("\nCommands:")[0].splitlines()
    kept = "\n".join(line for line in own if not line.lstrip().startswith(_SHARED_OPTIONS))
    return kept.rstrip().removesuffix("Options:").rstrip()


def _fenced(text: str) -> str:
    return f"```text\n{text}\n```"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
