"""Commands that put Stillroom on the desktop, and take it off the machine."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, bold, command, dim, plain

if TYPE_CHECKING:
    from stillroom.workspace.installation.report import Report

_DATA = (
    "Your data stays: {home}, each project's .stillroom/ and .git/stillroom-id, "
    "and any API keys in the keyring."
)


@command("desktop-entry")
def desktop_entry(invocation: Invocation) -> None:
    """Add Stillroom to your desktop's menu of applications.

    Run it again if the program moves. `uninstall` removes the entry.
    """
    from stillroom.core.platform.menu_entry import menu_entry

    entry = menu_entry()
    entry.add()
    files = list(map(str, entry.files))
    lines = ["Stillroom is in your menu of applications.", *(dim(f"  {file}") for file in files)]
    invocation.answer({"files": files}, lines)


@command("uninstall")
@click.option("--dry-run", is_flag=True, help="List what would be removed, and remove nothing.")
def uninstall(invocation: Invocation, dry_run: bool) -> int:
    """Remove what Stillroom put elsewhere, and keep your data.

    It disconnects every IDE in every project, and removes the login item and the desktop entry.
    It then says how to remove the program. If something could not be removed, it exits with 2.
    """
    from stillroom.core.layout import stillroom_home
    from stillroom.workspace.installation import uninstalling
    from stillroom.workspace.installation.program import how_to_remove_program

    report = uninstalling.uninstall(invocation.door, dry_run=dry_run)
    home, next_step = str(stillroom_home()), how_to_remove_program()
    lines = [*_report_lines(report, dry_run), "", plain(_DATA.format(home=home))]
    if report.failed:
        lines.append("Mend what failed, and run `stillroom uninstall` again.")
    lines.append(plain(f"Last, remove the program itself. {next_step}"))
    about = {"dry_run": dry_run, "data": home, "next_step": next_step}
    invocation.answer(asdict(report) | about, lines)
    return 2 if report.failed else 0


def _report_lines(report: "Report", dry_run: bool) -> Iterator[str]:
    if report.removed:
        yield bold("Would take Stillroom out of:" if dry_run else "Took Stillroom out of:")
        yield from (f"  {plain(each.where)}  {dim(each.what)}" for each in report.removed)
    elif not report.failed:
        yield "There is nothing to remove."
    for heading, places in (("Left alone:", report.left), ("Failed:", report.failed)):
        if places:
            yield bold(heading)
            yield from (f"  {plain(each.where)}\n    {plain(each.why)}" for each in places)


COMMANDS = (desktop_entry, uninstall)
