"""Gathers the commands, and turns every way of ending into an exit code."""

import json
import sys
from collections.abc import Sequence

import click

from stillroom import __version__
from stillroom.cli import (
    cards,
    doctor,
    guard,
    history,
    ides,
    knowledge,
    lsp,
    memory,
    scan,
    widgets,
    wiki,
    window,
)
from stillroom.cli import map as project_map
from stillroom.cli.invocation import Invocation, shared_options, warn
from stillroom.core.errors import ConflictError, StillroomError

# 1 is kept for findings and drift, so a script can tell them from a failure.
COULD_NOT = 2

_MODULES = (
    window,
    scan,
    cards,
    knowledge,
    memory,
    guard,
    project_map,
    ides,
    doctor,
    lsp,
    history,
    wiki,
    widgets,
)


@click.group(
    commands=[command for module in _MODULES for command in module.COMMANDS],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@shared_options
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def stillroom(context: click.Context) -> object:
    """Find a project's conventions, deliver them to coding agents, and guard them."""
    return None if context.invoked_subcommand else context.invoke(window.app)


def run(arguments: Sequence[str]) -> int:
    invocation = Invocation()
    try:
        return stillroom.main(arguments, "stillroom", obj=invocation, standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
        failure = {"error": error.format_message()}
    except click.Abort:
        warn("Cancelled.")
        failure = {"error": "Cancelled."}
    except StillroomError as error:
        warn(error)
        failure = {"error": error.cause, "next_step": error.next_step}
        if isinstance(error, ConflictError):
            warn(f"\n{error.details}")
            failure["conflict"] = error.details
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        failure = {"error": f"Stillroom failed unexpectedly: {error!r}"}
    # A usage error can come before the option has been read.
    if invocation.wants_json or "--json" in arguments:
        click.echo(json.dumps(failure, indent=2))
    return COULD_NOT
