"""The command that finds conventions."""

from typing import TYPE_CHECKING

import click

from stillroom.cli.agent import confirm, proposal_json, proposal_line
from stillroom.cli.cards import FIRST_PAGE, card_heading, the_rest
from stillroom.cli.earlier_state import mention_earlier_state
from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.cli.progress import terminal_progress
from stillroom.core.text import counted

if TYPE_CHECKING:
    from stillroom.workspace.assistant.answers import DeepScan
    from stillroom.workspace.scan.scanning import ScanSummary

_WHERE_TO_LOOK = "See them with `stillroom proposals`, or in the window."


@command("scan")
@click.option("--ai", is_flag=True, help="Then have your model study the code, or go on doing so.")
def scan(invocation: Invocation, ai: bool) -> None:
    """Find the project's conventions and import its rule files, as cards."""
    from dataclasses import asdict

    if ai:
        _deep_scan(invocation)
        return
    with terminal_progress() as progress:
        summary = invocation.workspace.scanning.scan(progress)
    _warn_of_problems(invocation, summary)
    lines = _summary_lines(summary)
    if summary.open:
        cards = invocation.workspace.inbox.cards()
        lines += ["", *map(card_heading, cards[:FIRST_PAGE]), "", *the_rest(len(cards))]
        lines.append(dim(_WHERE_TO_LOOK))
    elif not summary.conventions and not summary.imported:
        lines.append(dim("No habit is strong enough for a card. You can write Recipes by hand."))
    invocation.answer(asdict(summary), lines)


def _deep_scan(invocation: Invocation) -> None:
    from dataclasses import asdict, replace

    from stillroom.agent.cancelling import Cancel

    with terminal_progress() as progress:
        deep = invocation.workspace.assistant.deep_scan(progress, Cancel(), confirm)
    _warn_of_problems(invocation, deep.scan)
    data = asdict(replace(deep, cards=()))
    data["cards"] = list(map(proposal_json, deep.cards))
    summary = data.pop("scan") | {"open": len(invocation.workspace.inbox.cards())}
    invocation.answer(summary | {"ai": data}, [*_summary_lines(deep.scan), *_deep_lines(deep)])


def _warn_of_problems(invocation: Invocation, summary: "ScanSummary") -> None:
    broken = invocation.workspace.knowledge.shelf().problems
    for problem in summary.problems:
        if problem not in broken:
            warn(problem)
    invocation.mention_faults()
    mention_earlier_state(invocation)


def _summary_lines(summary: "ScanSummary") -> list[str]:
    withdrawn = f", {summary.withdrawn} withdrawn" if summary.withdrawn else ""
    lines = [
        f"Read {counted(summary.files, 'file')}: {counted(summary.new, 'new card')}{withdrawn}, "
        f"{summary.open} waiting."
    ]
    if summary.rule_files:
        rules = counted(summary.imported, "written rule or skill", "written rules and skills")
        lines.append(f"Found {rules} in {counted(len(summary.rule_files), 'file')}.")
    if summary.personal:
        lines.append(
            plain(f"Some cards come from personal files: {', '.join(summary.personal)}. ")
            + "Accepting one copies it into .stillroom/, which you commit."
        )
    if summary.recipes_rechecked:
        drift = (
            f", {counted(summary.evolving, 'card')} to keep them true" if summary.evolving else ""
        )
        lines.append(
            f"Rechecked {counted(summary.recipes_rechecked, 'Recipe')}: "
            f"{counted(summary.violations, 'violation')}{drift}."
        )
    return lines


def _deep_lines(deep: "DeepScan") -> list[str]:
    modules = counted(len(deep.areas) + deep.areas_left_out, "module")
    lines = [
        f"{plain(deep.model)} studied {len(deep.areas)} of {modules}, for {deep.tokens:,} tokens: "
        f"{counted(deep.findings, 'finding')}, {counted(len(deep.cards), 'card')}."
    ]
    if not deep.explored:
        lines.append("This model calls no tools, so it saw only a few excerpts of each area.")
    if deep.resumed:
        lines.append(f"Took {counted(deep.resumed, 'finished step')} from the interrupted scan.")
    for heading, texts in (("Dropped", deep.dropped), ("Looked for in vain", deep.not_found)):
        lines += ["", f"{heading}:", *(dim(f"  {text}") for text in texts)] if texts else []
    if deep.cards:
        lines += ["", *map(proposal_line, deep.cards), "", dim(_WHERE_TO_LOOK)]
    return lines


COMMANDS = (scan,)
