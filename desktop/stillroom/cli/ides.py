"""Commands for reaching IDEs."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from stillroom.bridge.hooks import entry as hook_entry
from stillroom.cli import completers
from stillroom.cli.diffs import diff_lines
from stillroom.cli.invocation import Invocation, command, dim, plain, warn

if TYPE_CHECKING:
    from stillroom.workspace.ides.connecting import Preview

_dry_run = click.option("--dry-run", is_flag=True, help="Show each write, and make none.")


@command("connect")
@click.argument(
    "clients", metavar="CLIENT...", nargs=-1, required=True, shell_complete=completers.client
)
@click.option(
    "--global",
    "globally",
    is_flag=True,
    help="Also write the file for all projects that cline and windsurf read MCP servers from.",
)
@_dry_run
def connect(
    invocation: Invocation, clients: tuple[str, ...], globally: bool, dry_run: bool
) -> None:
    """Give an IDE's agent the Recipes, skills, MCP server and hooks.

    CLIENT is claude, cursor, copilot, codex, windsurf, gemini, trae, qoder, cline, or agents for
    AGENTS.md alone.
    """
    connections = invocation.workspace.connections
    if dry_run:
        _show(invocation, connections.preview_connect(clients, globally=globally))
        return
    outcome = connections.connect(invocation.door, clients, globally=globally)
    updated = " The rule files are updated." if outcome.paths else ""
    invocation.report(outcome, if_nothing=f"Connected already.{updated}")
    if outcome.operation and not invocation.wants_json:
        for line in _machine_lines(connections.machine_files(outcome)):
            click.echo(line)
        named = {client.strip().lower() for client in clients}
        for client in connections.clients():
            if client.id in named and client.next_step:
                click.echo(f"Next: {client.next_step}")


@command("disconnect")
@click.argument("clients", metavar="[CLIENT]...", nargs=-1, shell_complete=completers.client)
@click.option("--all", "everything", is_flag=True, help="Disconnect every client.")
@_dry_run
def disconnect(
    invocation: Invocation, clients: tuple[str, ...], everything: bool, dry_run: bool
) -> None:
    """Take out what `connect` put in."""
    if everything == bool(clients):
        raise click.UsageError("Give either the names of clients, or --all.")
    connections = invocation.workspace.connections
    if dry_run:
        _show(invocation, connections.preview_disconnect(clients or None))
        return
    outcome = connections.disconnect(invocation.door, clients or None)
    invocation.report(outcome, if_nothing="Not connected.")


@command("deliver")
@click.option(
    "--check", is_flag=True, help="Write nothing, and exit 1 on drift or a broken Recipe."
)
def deliver(invocation: Invocation, check: bool) -> int:
    """Render the rule files and skills, as after a pull or a hand edit."""
    rendering = invocation.workspace.rendering
    if check:
        paths, warnings = rendering.drift(), list(map(str, rendering.undeliverable()))
    else:
        paths, warnings = rendering.deliver()
    for warning in warnings:
        warn(warning)
    portions = rendering.portions()
    key, label = ("drift", "Out of date") if check else ("updated", "Updated")
    lines = [plain(f"{label}: {path}") for path in paths] or ["No rule file is out of date."]
    invocation.answer(
        {key: paths, "warnings": warnings, "budgets": list(map(asdict, portions))},
        [*lines, *(dim(line) for portion in portions for line in portion.shortfalls())],
    )
    return 1 if check and (paths or warnings) else 0


@command("mcp")
def mcp(invocation: Invocation) -> None:
    """Serve MCP on standard input and output. IDEs start this."""
    from stillroom.bridge.relay import serve

    serve(str(invocation.folder) if invocation.folder else None)


@click.command("hook", help=hook_entry.DESCRIPTION)
@click.argument("client", shell_complete=completers.client)
@click.pass_obj
def hook(invocation: Invocation, client: str) -> None:
    hook_entry.run(str(invocation.folder) if invocation.folder else None, [client])


def _show(invocation: Invocation, preview: "Preview") -> None:
    heading = f"Would {preview.summary[0].lower()}{preview.summary[1:]}."
    note = dim("Of a file that is yours, only Stillroom's part is shown, and only that changes.")
    lines = [plain(heading), note, *diff_lines(preview.diffs)]
    lines += _machine_lines(preview.machine_files)
    invocation.answer(asdict(preview), lines if preview.diffs else ["No file would change."])


def _machine_lines(paths: Sequence[str]) -> list[str]:
    advice = "Leave them out of commits, or have each teammate run `connect`."
    return [f"This machine's paths are in {', '.join(paths)}. {advice}"] if paths else []


COMMANDS = (connect, disconnect, deliver, mcp, hook)
