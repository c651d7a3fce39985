"""Gathers the commands, and turns every way of ending into an exit code."""

import json
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from stillroom import __version__
from stillroom.cli.invocation import Invocation, shared_options, warn
from stillroom.core.errors import ConflictError, StillroomError

# 1 is kept for findings and drift, so a script can tell them from a failure.
COULD_NOT = 2

# In the order that they are tried. Guard comes first, since it runs at every save and commit.
_MODULES = (
    "guard",
    "cards",
    "knowledge",
    "skills",
    "memory",
    "history",
    "scan",
    "review",
    "agent",
    "providers",
    "ides",
    "map",
    "wiki",
    "soul",
    "widgets",
    "doctor",
    "lsp",
    "window",
)


class _Commands(click.Group):
    """Imports no more modules than it takes to find a command."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in _MODULES:
            if cmd_name in self.commands:
                break
            self._load(module)
        return self.commands.get(cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        for module in _MODULES:
            self._load(module)
        return super().list_commands(ctx)

    def _load(self, module: str) -> None:
        for command in import_module(f"stillroom.cli.{module}").COMMANDS:
            self.add_command(command)


def command_names() -> list[str]:
    return stillroom.list_commands(click.Context(stillroom))


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@shared_options
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def stillroom(context: click.Context) -> object:
    """Find a project's conventions, deliver them to coding agents, and guard them."""
    if context.invoked_subcommand:
        return None
    from stillroom.cli.window import app

    return context.invoke(app)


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
