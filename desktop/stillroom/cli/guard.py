"""The command that checks code against the Recipes."""

import click

from stillroom.cli.invocation import Invocation, command, dim, plain
from stillroom.cli.progress import terminal_progress


@command("guard")
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@click.option("--no-cache", is_flag=True, help="Read every file afresh.")
def guard(invocation: Invocation, paths: tuple[str, ...], no_cache: bool) -> int:
    """Check code against the Recipes. Exits 1 on a violation."""
    from dataclasses import asdict

    from stillroom.workspace.summaries import finding_line, guard_summary

    with terminal_progress() as progress:
        report = invocation.workspace.checking.check_files(
            [invocation.relative(path) for path in paths], use_cache=not no_cache, progress=progress
        )
    lines = []
    for finding in report.findings:
        lines.append(plain(finding_line(finding)))
        if finding.code:
            lines.append(dim(f"    {finding.code.strip()}"))
    invocation.answer(asdict(report), [*lines, guard_summary(report)])
    return 1 if report.violations else 0


COMMANDS = (guard,)
