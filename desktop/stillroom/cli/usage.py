"""Click's usage errors, as a cause and a next step."""

import re
from collections.abc import Sequence
from pathlib import Path

import click
from click.exceptions import NoArgsIsHelpError

from stillroom.cli.invocation import warn

_STRAY_WORD = re.compile(r"Got unexpected extra argument \((.+)\)|No such command '(.+)'")


def report_usage_error(
    error: click.ClickException, root: click.Group, arguments: Sequence[str]
) -> dict[str, str]:
    """Tells it on stderr, and returns it for `--json`."""
    context = error.ctx if isinstance(error, click.UsageError) else None
    command = context.command_path if context else _command_in(arguments, root)
    cause, next_step = error.format_message(), f"See `{command} --help`."
    if isinstance(error, NoArgsIsHelpError):
        cause = "Missing command."
    error.show()
    # With a context, click has pointed to the help itself.
    if not context:
        warn(next_step)
    if (stray := _STRAY_WORD.match(cause)) and _is_folder(stray[1] or stray[2]):
        choosing = "A command acts on the current folder's project. `-C DIR` chooses another."
        warn(choosing)
        next_step = f"{choosing} {next_step}"
    return {"error": cause, "next_step": next_step}


def _is_folder(word: str) -> bool:
    try:
        return Path(word).is_dir()
    except OSError:
        return False


def _command_in(arguments: Sequence[str], root: click.Group) -> str:
    """Click's parser raises some errors without saying whose option it was reading."""
    command: click.Command = root
    names = [str(root.name)]
    for word in arguments:
        if isinstance(command, click.Group) and word in command.commands:
            command = command.commands[word]
            names.append(word)
    return " ".join(names)
