"""The command for the project map."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, bold, command, dim, plain
from stillroom.cli.progress import terminal_progress

if TYPE_CHECKING:
    from stillroom.panorama.project_map import ProjectMap

_MAX_USES = 4


@command("map")
@click.argument("module", required=False)
@click.option(
    "--callers",
    "symbol",
    metavar="SYMBOL",
    help="List the calls of a function or class, such as parse or Reader.parse.",
)
def project_map(invocation: Invocation, module: str | None, symbol: str | None) -> None:
    """Show the project's modules, layers, cycles and gaps, or one module by its name or path."""
    from dataclasses import asdict

    from stillroom.panorama.wording import callers_lines, neighbourhood_lines

    mapping = invocation.workspace.mapping
    if module and os.path.lexists(Path(invocation.folder or "", module)):
        module = invocation.relative(module) or "."
    with terminal_progress() as progress:
        if symbol is not None:
            callers = mapping.callers(symbol, module or "", progress)
            data, lines = asdict(callers), list(map(plain, callers_lines(callers)))
        elif module:
            around = mapping.neighbourhood(module, progress)
            data, lines = asdict(around), list(map(plain, neighbourhood_lines(around)))
        else:
            drawn = mapping.project_map(progress)
            data, lines = asdict(drawn), list(_map_lines(drawn))
    invocation.mention_faults()
    invocation.answer(data, lines)


def _map_lines(drawn: "ProjectMap") -> Iterator[str]:
    from stillroom.core.text import counted
    from stillroom.panorama.wording import NO_CODE, by_layer, findings, heading, listed

    if not drawn.modules:
        yield NO_CODE
        return
    yield heading(drawn)
    width = max(len(module.id) for module in drawn.modules)
    for title, modules in by_layer(drawn).items():
        yield f"\n{bold(title)}"
        for module in modules:
            recipes = f"  {counted(len(module.recipes), 'Recipe')}" if module.recipes else ""
            yield plain(f"  {module.id:<{width}}  {module.lines:>7,} lines{recipes}")
            if module.description:
                yield dim(f"    {module.description}")
            if uses := [link.target for link in drawn.uses(module.id) if not link.is_loose]:
                yield dim(f"    uses {listed(uses, _MAX_USES)}")
    yield ""
    yield from map(plain, findings(drawn))


COMMANDS = (project_map,)
