"""Gathers the commands, and turns every way of ending into an exit code."""

import json
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from stillroom import __version__
from stillroom.cli.catalogue import MODULES, SUMMARIES, overview
from stillroom.cli.invocation import Invocation, shared_options, warn
from stillroom.cli.progress import wanted_colour
from stillroom.cli.usage import report_usage_error
from stillroom.core.errors import ConflictError, StillroomError
from stillroom.core.file_errors import explaining_disk_failures

# 1 is kept for findings and drift, so a script can tell them from a failure.
COULD_NOT = 2
_AFTER_A_BUG = "This is a fault in Stillroom. Run `stillroom doctor`, and report it if it recurs."


class _Commands(click.Group):
    """Imports a command's module only when that command is wanted."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and cmd_name in MODULES:
            for command in import_module(f"stillroom.cli.{MODULES[cmd_name]}").COMMANDS:
                command.short_help = SUMMARIES[command.name]
                self.add_command(command)
        return self.commands.get(cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in MODULES or args[0].startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        from difflib import get_close_matches

        guesses = " or ".join(f"`{name}`" for name in get_close_matches(args[0], MODULES, 2))
        hint = f" Did you mean {guesses}?" if guesses else ""
        raise click.UsageError(f"No such command {args[0]!r}.{hint}", ctx)

    def get_help(self, ctx: click.Context) -> str:
        return overview()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@shared_options
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def stillroom(context: click.Context) -> object:
    if context.invoked_subcommand:
        return None
    from stillroom.cli.window import app

    return context.invoke(app)


def run(arguments: Sequence[str]) -> int:
    invocation = Invocation()
    try:
        with explaining_disk_failures():
            exit_code = stillroom.main(
                arguments, "stillroom", obj=invocation, standalone_mode=False, color=wanted_colour()
            )
        return exit_code or 0
    except click.ClickException as error:
        failure = report_usage_error(error, stillroom, arguments)
    except click.Abort:
        warn("Cancelled.")
        failure = {"error": "Cancelled.", "next_step": ""}
    except StillroomError as error:
        warn(error)
        failure = {"error": error.cause, "next_step": error.next_step}
        if isinstance(error, ConflictError):
            warn(f"\n{error.details}")
            failure["conflict"] = error.details
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        failure = {"error": f"Stillroom failed unexpectedly: {error!r}", "next_step": _AFTER_A_BUG}
        warn(_AFTER_A_BUG)
    # A usage error can come before the option has been read.
    if invocation.wants_json or "--json" in arguments:
        click.echo(json.dumps(failure, indent=2))
    return COULD_NOT
