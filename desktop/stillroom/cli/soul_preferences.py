"""Commands for reading and changing the accepted persona."""

import click

from stillroom.cli.diffs import diff_lines
from stillroom.cli.invocation import Invocation, bold, command, dim, plain
from stillroom.cli.soul_lines import indented, preference_line, section, withdrawal_lines
from stillroom.cli.soul_shapes import persona_json, preference_json
from stillroom.core.errors import NotFoundError
from stillroom.core.text import counted

NO_PREFERENCES = (
    "No preferences yet. `stillroom soul synthesize` distils them, and `soul add TEXT` writes one."
)


@command("show")
@click.option("--core", "with_core", is_flag=True, help="Also the core, which nothing can write.")
def show(invocation: Invocation, with_core: bool) -> None:
    """Print the accepted preferences, as agents get them."""
    persona = invocation.workspace.persona.current()
    lines = [
        *section("The core", indented(persona.core) if with_core else []),
        *section("Preferences", map(preference_line, persona.preferences)),
        *section(f"In prose: {persona.prose_tokens} tokens", indented(persona.prose)),
        *section(f"In notation: {persona.notation_tokens} tokens", indented(persona.notation)),
        *withdrawal_lines(persona.withdrawn),
        *([] if persona.preferences else ["", NO_PREFERENCES]),
    ]
    invocation.answer({"core": persona.core, **persona_json(persona)}, lines[1:])


@command("add")
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
def add(invocation: Invocation, words: tuple[str, ...]) -> None:
    """Write a preference by hand. It needs no support, and is shown as yours."""
    outcome = invocation.workspace.persona.write(invocation.door, " ".join(words))
    invocation.report(outcome, if_nothing="The persona says that already.")


@command("remove")
@click.argument("preference_id", metavar="ID")
def remove(invocation: Invocation, preference_id: str) -> None:
    """Take a preference out. A later run does not offer it again."""
    invocation.report(invocation.workspace.persona.remove(invocation.door, preference_id))


@command("versions")
@click.argument("number", type=int, required=False)
def versions(invocation: Invocation, number: int | None) -> None:
    """List the persona's versions, or show what one changed."""
    from stillroom.core.diffs import FileDiff

    every = invocation.workspace.persona.versions()
    chosen = [version for version in every if number in (None, version.number)]
    if number is not None and not chosen:
        raise NotFoundError(
            f"There is no version {number}.", "`stillroom soul versions` lists them."
        )
    lines = []
    for version in chosen:
        facts = [version.at[:16].replace("T", " "), counted(len(version.preferences), "preference")]
        facts += ["current"] * version.is_current
        lines.append(f"{bold(f'{version.number:>3}')}  {plain(version.summary)}")
        lines.append(dim(f"     {' · '.join(facts)}"))
        if number is not None:
            lines += diff_lines([FileDiff("Preferences", "changed", version.diff)])
    data = [
        vars(version) | {"preferences": list(map(preference_json, version.preferences))}
        for version in chosen
    ]
    invocation.answer(data, lines or [NO_PREFERENCES])


@command("restore")
@click.argument("number", type=int)
def restore(invocation: Invocation, number: int) -> None:
    """Bring a version back, with its provenance. That can be undone too."""
    outcome = invocation.workspace.persona.restore(invocation.door, number)
    invocation.report(outcome, if_nothing=f"The persona is as version {number} has it already.")


COMMANDS = (show, add, remove, versions, restore)
