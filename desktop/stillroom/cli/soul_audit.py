"""Commands that ask the persona why it believes something."""

from collections import Counter
from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, command, dim
from stillroom.cli.soul_lines import belief_lines, run_lines, section, tension_lines, tree_lines
from stillroom.cli.soul_shapes import axiom_json, run_json, tree_json

if TYPE_CHECKING:
    from stillroom.workspace.persona.views import Run

NO_RUN = "Nothing has been distilled yet. `stillroom soul synthesize` does that."

_MOST_BLOCKED = 20


@command("audit")
@click.argument("belief_id", metavar="[ID]", required=False)
@click.option("--list", "everything", is_flag=True, help="Every blocked axiom, not only the first.")
@click.option("--stats", is_flag=True, help="Counts by stage, kind of source and stance.")
def audit(invocation: Invocation, belief_id: str | None, everything: bool, stats: bool) -> None:
    """List the last run's axioms, with their reasons."""
    if everything + stats + (belief_id is not None) > 1:
        raise click.UsageError("Give only one of --list, --stats and an id.")
    if belief_id is not None:
        _trace(invocation, belief_id)
    elif (run := invocation.workspace.persona.last_run()) is None:
        invocation.answer(None if stats else [], [NO_RUN])
    elif stats:
        _stats(invocation, run)
    else:
        lines = [*run_lines(run), *belief_lines(run, None if everything else _MOST_BLOCKED)]
        lines += ["", dim("`stillroom soul trace ID` shows the lines behind one.")] * bool(
            run.axioms
        )
        invocation.answer(list(map(axiom_json, run.axioms)), lines)


@command("trace")
@click.argument("target", metavar="ID")
def trace(invocation: Invocation, target: str) -> None:
    """Go from a belief to its quoted lines. PATH:LINE goes back up."""
    _trace(invocation, target)


def _trace(invocation: Invocation, target: str) -> None:
    persona = invocation.workspace.persona
    found, run = persona.trace(target), persona.last_run()
    trees = list(map(tree_json, found.axioms))
    data = {"axioms": trees, "tensions": [tension.to_json() for tension in found.tensions]}
    lines = [line for axiom in found.axioms for line in ("", *tree_lines(axiom))]
    known = (*(run.axioms if run else ()), *found.axioms)
    lines += section("Tensions", tension_lines(found.tensions, known))
    # An id leads to one axiom, whose fields a script then finds where `audit` has them.
    invocation.answer((trees[0] if len(trees) == 1 else {}) | data, lines[1:])


def _stats(invocation: Invocation, run: "Run") -> None:
    signals = {signal for axiom in run.axioms for signal in axiom.signals}
    denials = {signal for tension in run.tensions for signal in tension.denials} - signals
    tallies = {
        "provenance": Counter(sorted(signal.provenance.value for signal in signals | denials)),
        "stance": Counter(sorted(signal.stance.value for signal in signals | denials)),
    }
    lines = [
        *run_lines(run),
        f"Tensions: {len(run.tensions)}. Said three times: {len(run.stated)}.",
    ]
    for name, tally in tallies.items():
        rows = (f"  {count:>6,}  {value}" for value, count in tally.items())
        lines += section(f"Signals by {name}", rows)
    invocation.answer(run_json(run) | tallies, lines)


COMMANDS = (audit, trace)
