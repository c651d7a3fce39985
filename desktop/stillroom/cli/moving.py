"""The commands that move everything personal to another machine."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, command, dim, plain, warn

if TYPE_CHECKING:
    from stillroom.workspace.safekeeping.importing import Imported


@command("export")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--force", "may_replace", is_flag=True, help="Replace FILE if it exists.")
def export(invocation: Invocation, file: Path | None, may_replace: bool) -> None:
    """Pack everything personal, of all projects, into one file for `import`.

    FILE may be a folder. Without it, the file goes to `exports` in Stillroom's home.
    Keys, caches and models are never in it. Recipes travel with git.
    """
    from dataclasses import asdict

    from stillroom.core.text import counted
    from stillroom.workspace.safekeeping.exporting import export_all

    exported = export_all(file, may_replace=may_replace)
    for warning in exported.warnings:
        warn(warning)
    projects = counted(exported.projects, "project")
    lines = [
        f"Exported {projects}, and what all projects share, to {plain(exported.file)}",
        dim("It holds your memories, unencrypted. On the other machine: `stillroom import FILE`."),
    ]
    invocation.answer(asdict(exported), lines)


@command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--replace",
    "may_replace",
    is_flag=True,
    help="Take a project's exported state even if the one here has History of its own.",
)
def import_(invocation: Invocation, file: Path, may_replace: bool) -> None:
    """Take in a file that `export` made. Whatever it replaces is set aside, never deleted."""
    from dataclasses import asdict

    from stillroom.workspace.safekeeping.importing import import_all

    imported = import_all(file.expanduser(), invocation.door, may_replace=may_replace)
    invocation.answer(asdict(imported), _lines(imported))


def _lines(imported: "Imported") -> Iterator[str]:
    from stillroom.core.text import counted

    if not (imported.files or imported.global_records):
        yield "Everything in it is here already."
        return
    memories = counted(imported.global_records, "global memory", "global memories")
    also = f" and {memories}" if imported.global_records else ""
    yield f"Imported {counted(imported.files, 'file')}{also}."
    for project in imported.projects:
        note = "" if project.is_imported else dim(" (here already)")
        yield f"  {plain(project.root or project.id)}{note}"
    for file in imported.set_aside:
        yield f"Set aside what was here: {plain(file)}"
    yield dim("A clone takes up its state when you open it. Without git, run `stillroom adopt`.")
    yield dim("Then run `stillroom connect` for your IDEs, and set your providers' keys again.")


COMMANDS = (export, import_)
