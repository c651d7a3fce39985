"""The command that finds conventions."""

from stillroom.cli.cards import FIRST_PAGE, card_heading, the_rest
from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.cli.progress import terminal_progress


@command("scan")
def scan(invocation: Invocation) -> None:
    """Find the project's conventions and import its rule files, as cards."""
    from dataclasses import asdict

    from stillroom.core.text import counted

    with terminal_progress() as progress:
        summary = invocation.workspace.scanning.scan(progress)
    broken = invocation.workspace.knowledge.shelf().problems
    for problem in summary.problems:
        if problem not in broken:
            warn(problem)
    invocation.mention_faults()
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
        lines.append(
            f"Rechecked {counted(summary.recipes_rechecked, 'Recipe')}: "
            f"{counted(summary.violations, 'violation')}."
        )
    if summary.open:
        cards = invocation.workspace.inbox.cards()
        lines += ["", *map(card_heading, cards[:FIRST_PAGE]), "", *the_rest(len(cards))]
        lines.append(dim("See them with `stillroom proposals`, or in the window."))
    elif not summary.conventions and not summary.imported:
        lines.append(dim("No habit is strong enough for a card. You can write Recipes by hand."))
    invocation.answer(asdict(summary), lines)


COMMANDS = (scan,)
