"""Commands for widgets and forged tools."""

import json
from pathlib import Path

import click

from stillroom.cli.invocation import Invocation, bold, command, dim, plain, shared_options, warn

_MEND_AND_RETRY = "Mend that, and verify it again."

_folder_argument = click.argument("widget_folder", metavar="DIR", type=click.Path(path_type=Path))


@command("verify")
@_folder_argument
@click.option("--no-scan", is_flag=True, help="Skip the static scan, and only run it.")
def verify(invocation: Invocation, widget_folder: Path, no_scan: bool) -> int:
    """Run a widget unseen, in the real sandbox, for a few seconds."""
    from dataclasses import asdict

    from stillroom.core.errors import RefusedError
    from stillroom.forge.sandboxing import finding_lines
    from stillroom.workspace.forge.widget_trials import verify_without_project

    try:
        run = invocation.workspace.forging.verify
    except RefusedError as refusal:
        warn(f"{refusal.cause} The widget runs with no project, and reads empty lists.")
        run = verify_without_project
    try:
        trial = run(widget_folder, scan=not no_scan)
    except RefusedError as refusal:
        # A script reads the same keys, whether or not the widget could be run.
        warn(refusal)
        failure = {"error": refusal.cause, "next_step": refusal.next_step or _MEND_AND_RETRY}
        invocation.answer({"ok": False, "findings": [], "console": [], **failure}, [])
        return 2
    lines = [dim(f"console: {line}") for line in trial.console if line not in trial.errors]
    lines += map(plain, [*finding_lines(trial.findings), *trial.errors])
    lines.append("The widget passed." if trial.ok else "The widget did not pass.")
    invocation.answer({"ok": trial.ok, **asdict(trial)}, lines)
    return 0 if trial.ok else 1


@command("list")
def list_widgets(invocation: Invocation) -> None:
    """List the installed widgets."""
    widgets = invocation.workspace.widgets
    for cause in widgets.damaged().values():
        warn(cause)
    data, lines = [], []
    for each in widgets.installed():
        slot = each.bundle.manifest.slot
        data.append(
            {"id": each.id, "title": each.title, "slot": slot}
            | {"permissions": each.granted, "enabled": each.enabled}
        )
        facts = [slot, *each.granted, *([] if each.enabled else ["disabled"])]
        lines.append(f"{bold(each.id)}  {dim(' · '.join(facts))}")
    invocation.answer(data, lines or [dim("No widgets yet. Ask your agent to forge one.")])


@command("import")
@_folder_argument
def import_widget(invocation: Invocation, widget_folder: Path) -> None:
    """Install a copy of a widget's folder, with the permissions that it asks for."""
    outcome = invocation.workspace.widgets.import_folder(invocation.door, widget_folder)
    invocation.report(outcome, if_nothing="That version is installed already.")


@command("export")
@click.argument("widget_id", metavar="ID")
@_folder_argument
def export_widget(invocation: Invocation, widget_id: str, widget_folder: Path) -> None:
    """Write a widget's files to a new or empty folder."""
    paths = invocation.workspace.widgets.export_folder(widget_id, widget_folder)
    invocation.answer({"files": paths}, [plain(str(widget_folder / path)) for path in paths])


@command("remove")
@click.argument("widget_id", metavar="ID")
def remove_widget(invocation: Invocation, widget_id: str) -> None:
    """Remove a widget. `undo` brings it back, with its storage."""
    invocation.report(invocation.workspace.widgets.remove(invocation.door, widget_id))


@command("list")
def list_tools(invocation: Invocation) -> None:
    """List the accepted tools."""
    tools = invocation.workspace.toolbox.installed()
    lines = [
        f"{bold(each.name)}{plain(''.join(f' {name}=…' for name in each.parameters))}  "
        f"{dim(each.description)}"
        for each in tools
    ]
    data = [each.summary() for each in tools]
    invocation.answer(data, lines or [dim("No tools yet. Ask your agent to forge one.")])


@command("run")
@click.argument("name")
@click.argument("assignments", metavar="[PARAMETER=VALUE]...", nargs=-1)
def run_tool(invocation: Invocation, name: str, assignments: tuple[str, ...]) -> None:
    """Run an accepted tool, and print its result as JSON."""
    toolbox = invocation.workspace.toolbox
    texts = {}
    for assignment in assignments:
        parameter, equals, text = assignment.partition("=")
        if not equals:
            raise click.UsageError(f"Write {assignment} as PARAMETER=VALUE.")
        texts[parameter] = text
    result = toolbox.run(name, toolbox.tool(name).typed(texts))
    invocation.answer(result, [plain(json.dumps(result, indent=2, ensure_ascii=False))])


@command("remove")
@click.argument("name")
def remove_tool(invocation: Invocation, name: str) -> None:
    """Remove a tool. `undo` brings it back."""
    invocation.report(invocation.workspace.toolbox.remove(invocation.door, name))


@click.group(commands=[verify, list_widgets, import_widget, export_widget, remove_widget])
@shared_options
def widget() -> None:
    """Try, list and move widgets."""


@click.group(commands=[list_tools, run_tool, remove_tool])
@shared_options
def tool() -> None:
    """List and run forged tools."""


COMMANDS = (widget, tool)
