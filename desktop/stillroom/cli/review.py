"""The command that holds accepted Recipes to the code."""

from stillroom.cli.cards import card_json, card_lines
from stillroom.cli.invocation import Invocation, command, dim
from stillroom.cli.progress import terminal_progress


@command("review")
def review(invocation: Invocation) -> int:
    """Recheck accepted Recipes against the code. Exit 1 if cards about them are waiting."""
    from stillroom.core.text import counted

    workspace = invocation.workspace
    with terminal_progress() as progress:
        outcome = workspace.evolving.review(progress)
    invocation.mention_faults()
    cards = [card for card in workspace.inbox.cards() if card.proposal.origin == "evolution"]
    recipes = counted(len(workspace.knowledge.shelf().active_recipes), "Recipe")
    lines = [
        f"Rechecked the {len(outcome.evaluated)} of {recipes} that changes concern: "
        f"{counted(len(outcome.filed), 'new card')}, {len(outcome.withdrawn)} withdrawn, "
        f"{len(cards)} waiting."
    ]
    lines += [line for card in cards for line in ("", *card_lines(card))]
    if cards:
        lines += ["", dim("Read one with `stillroom show ID`. Decide with `accept` or `reject`.")]
    data = {"evaluated": outcome.evaluated, "filed": outcome.filed, "withdrawn": outcome.withdrawn}
    invocation.answer({**data, "cards": [card_json(card) for card in cards]}, lines)
    return int(bool(cards))


COMMANDS = (review,)
