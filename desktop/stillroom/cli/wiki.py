"""The command that writes the wiki."""

import click

from stillroom.cli.invocation import Invocation, command
from stillroom.cli.progress import terminal_progress

_UP_TO_DATE = "The wiki is up to date."


@command("wiki")
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if a page is out of date.")
def wiki(invocation: Invocation, check: bool) -> int:
    """Write Markdown about the project, for people, in .stillroom/wiki/."""
    writing = invocation.workspace.wiki
    if check:
        with terminal_progress() as progress:
            paths = writing.outdated(progress)
        invocation.answer({"drift": paths}, [f"Out of date: {p}" for p in paths] or [_UP_TO_DATE])
        return 1 if paths else 0
    with terminal_progress() as progress:
        outcome = writing.write(invocation.door, progress)
    invocation.report(outcome, if_nothing=_UP_TO_DATE)
    return 0


COMMANDS = (wiki,)
