"""The `soul` commands."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli import soul_audit, soul_preferences
from stillroom.cli.diffs import diff_lines
from stillroom.cli.invocation import Invocation, command, dim, plain, shared_options, warn
from stillroom.cli.progress import terminal_progress
from stillroom.cli.soul_lines import belief_lines, indented, run_lines, section, withdrawal_lines
from stillroom.cli.soul_shapes import axiom_json, persona_json, run_json
from stillroom.core.text import counted

if TYPE_CHECKING:
    from stillroom.workspace.persona.views import PersonaStatus

_MOST_BLOCKED = 5


@command("synthesize")
@click.option(
    "--workspace",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Read a notes workspace, not Stillroom's memory. The card also writes its SOUL.md.",
)
@click.option("--dry-run", is_flag=True, help="Show the diff, and file nothing.")
@click.option("--force", is_flag=True, help="Do every stage again, whatever is cached.")
@click.option("--reset", is_flag=True, help="Start afresh: no cache, earlier ids or removals.")
@click.option("--include-soul", is_flag=True, help="Count our own earlier output as a source.")
@click.option("--budget", metavar="N", type=int, help="Tokens for the prose. At first, 500.")
@click.option("--no-model", is_flag=True, help="Use no model, even if one is set up.")
def synthesize(invocation: Invocation, **chosen: Any) -> None:
    """Distil the persona, and file the change as a card."""
    from dataclasses import asdict

    from stillroom.agent.cancelling import cancelled_by_ctrl_c
    from stillroom.workspace.persona.views import Options

    options = Options(**chosen)
    with terminal_progress() as progress, cancelled_by_ctrl_c() as cancel:
        done = invocation.workspace.persona.synthesize(options, progress, cancel)
    for problem in done.run.problems:
        warn(problem)
    card = None if options.dry_run or done.card is None else done.card.id
    lines = [
        *run_lines(done.run),
        *belief_lines(done.run, _MOST_BLOCKED),
        *section("Left out of the prose, for its budget", indented("\n".join(done.left_out))),
        *diff_lines(done.diffs if options.dry_run else ()),
        "",
        plain(done.outcome),
    ]
    if card:
        lines.append(dim(f"Read it with `stillroom show {card}`, then `stillroom accept {card}`."))
    elif not (done.run.promoted or done.run.stated):
        lines.append(dim("`stillroom soul add TEXT` writes a preference by hand."))
    data = run_json(done.run) | {
        "axioms": list(map(axiom_json, done.run.axioms)),
        "tensions": [tension.to_json() for tension in done.run.tensions],
        "stated": [principle.to_json() for principle in done.run.stated],
        "notation": done.notation,
        "prose": done.prose,
        "left_out": done.left_out,
        "card": card,
        "diffs": list(map(asdict, done.diffs)),
        "outcome": done.outcome,
    }
    invocation.answer(data, lines)


@command("status")
def status(invocation: Invocation) -> None:
    """Say where the persona stands, and whether to run again."""
    now = invocation.workspace.persona.status()
    data = persona_json(now.persona) | {
        "last_run": now.last_run and run_json(now.last_run),
        "card": now.card or None,
        "new_sources": now.new_sources,
        "suggestion": now.suggestion,
        "model": now.model or None,
    }
    invocation.answer(data, _status_lines(now))


def _status_lines(now: "PersonaStatus") -> Iterator[str]:
    persona = now.persona
    if persona.preferences:
        own = sum(preference.is_own for preference in persona.preferences)
        yield (
            f"Agents get {counted(len(persona.preferences), 'preference')}: "
            f"{len(persona.preferences) - own} distilled, and {own} of your own. That is "
            f"{persona.prose_tokens} tokens of prose, or {persona.notation_tokens} in notation."
        )
    else:
        yield soul_preferences.NO_PREFERENCES
    if run := now.last_run:
        heading = f"The last run, on {run.at[:10]}, of {run.share.name}"
        yield from section(heading, indented("\n".join(run_lines(run))))
    yield from withdrawal_lines(persona.withdrawn)
    yield ""
    if now.card:
        yield f"A card is waiting: `stillroom show {now.card}`."
    new = counted(now.new_sources, "new memory", "new memories")
    yield plain(now.suggestion) or f"To distil: {new}."
    yield dim(f"A run would call {now.model}." if now.model else "A run would use no model.")


@click.group(commands=[synthesize, status, *soul_audit.COMMANDS, *soul_preferences.COMMANDS])
@shared_options
def soul() -> None:
    """Distil, audit and edit the persona: how you want an agent to work."""


COMMANDS = (soul,)
