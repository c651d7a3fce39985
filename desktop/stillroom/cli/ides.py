"""Commands for reaching IDEs."""

import click

from stillroom.cli.invocation import Invocation, command, plain, warn


@command("connect")
@click.argument("clients", metavar="CLIENT...", nargs=-1, required=True)
def connect(invocation: Invocation, clients: tuple[str, ...]) -> None:
    """Deliver the Recipes to claude, cursor or agents (AGENTS.md)."""
    outcome = invocation.workspace.connections.connect(invocation.door, clients)
    invocation.report(outcome, if_nothing="Connected already.")


@command("disconnect")
@click.argument("clients", metavar="[CLIENT]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Disconnect every client.")
def disconnect(invocation: Invocation, clients: tuple[str, ...], everything: bool) -> None:
    """Take out what `connect` put in."""
    if everything == bool(clients):
        raise click.UsageError("Give either the names of clients, or --all.")
    outcome = invocation.workspace.connections.disconnect(invocation.door, clients or None)
    invocation.report(outcome, if_nothing="Not connected.")


@command("deliver")
@click.option(
    "--check", is_flag=True, help="Write nothing, and exit 1 on drift or a broken Recipe."
)
def deliver(invocation: Invocation, check: bool) -> int:
    """Render the rule files, as after a pull or a hand edit."""
    rendering = invocation.workspace.rendering
    if check:
        paths, warnings = rendering.drift(), list(map(str, rendering.undeliverable()))
    else:
        paths, warnings = rendering.deliver()
    for warning in warnings:
        warn(warning)
    key, label = ("drift", "Out of date") if check else ("updated", "Updated")
    lines = [plain(f"{label}: {path}") for path in paths]
    invocation.answer({key: paths, "warnings": warnings}, lines or ["No rule file is out of date."])
    return 1 if check and (paths or warnings) else 0


@command("mcp")
def mcp(invocation: Invocation) -> None:
    """Serve MCP on standard input and output. IDEs start this."""
    from stillroom.bridge.relay import serve

    serve(str(invocation.folder) if invocation.folder else None)


COMMANDS = (connect, disconnect, deliver, mcp)
