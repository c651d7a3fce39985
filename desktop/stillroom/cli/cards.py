"""Commands for deciding on cards."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli import completers
from stillroom.cli.earlier_state import mention_earlier_state
from stillroom.cli.invocation import Invocation, bold, command, dim, plain

if TYPE_CHECKING:
    from stillroom.workspace.cards.inbox import Card

ORIGINS = ("mined", "imported", "agent", "memory", "evolution", "widget")
FIRST_PAGE = 25


@command("proposals")
@click.option("--all", "everything", is_flag=True, help=f"Not only the best {FIRST_PAGE}.")
def proposals(invocation: Invocation, everything: bool) -> None:
    """List the open cards, best first."""
    invocation.catch_up()
    mention_earlier_state(invocation)
    cards = invocation.workspace.inbox.cards()
    shown = cards if everything else cards[:FIRST_PAGE]
    lines = [line for card in shown for line in (*card_lines(card), "")]
    lines += [] if everything else the_rest(len(cards))
    next_step = (
        "Read one with `stillroom show ID`. Decide with `accept`, `reject` or `later`."
        if cards
        else f"No cards are waiting for {invocation.workspace.project.root}. "
        "`stillroom scan` looks for conventions."
    )
    invocation.answer([card_json(card) for card in cards], [*lines, dim(next_step)])


@command("accept")
@click.argument("card_ids", metavar="[ID]...", nargs=-1, shell_complete=completers.card)
@click.option("--all", "everything", is_flag=True, help="Accept every card not on trial.")
@click.option("--origin", type=click.Choice(ORIGINS), help="With --all: only cards from here.")
@click.option("--no-baseline", is_flag=True, help="Let the cards' present exceptions fail Guard.")
def accept(
    invocation: Invocation,
    card_ids: tuple[str, ...],
    everything: bool,
    origin: str | None,
    no_baseline: bool,
) -> None:
    """Accept cards, as one operation."""
    if everything == bool(card_ids) or (origin and not everything):
        raise click.UsageError("Give either the ids of cards, or --all [--origin O].")
    inbox, door = invocation.workspace.inbox, invocation.door
    review = invocation.catch_up()
    if everything:
        outcome = inbox.accept_all(door, origin, baseline=not no_baseline, unseen=review.filed)
    else:
        review.require_not_withdrawn(card_ids)
        outcome = inbox.accept(door, card_ids, baseline=not no_baseline)
    invocation.report(outcome, if_nothing="No such cards are waiting.")


@command("reject")
@click.argument(
    "card_ids", metavar="ID...", nargs=-1, required=True, shell_complete=completers.card
)
@click.option("--never", is_flag=True, help="Never ask again.")
def reject(invocation: Invocation, card_ids: tuple[str, ...], never: bool) -> None:
    """Reject cards, for 90 days or until their evidence changes."""
    invocation.report(invocation.workspace.inbox.reject(invocation.door, card_ids, never))


@command("later")
@click.argument(
    "card_ids", metavar="ID...", nargs=-1, required=True, shell_complete=completers.card
)
def later(invocation: Invocation, card_ids: tuple[str, ...]) -> None:
    """Move cards to the end of the inbox."""
    invocation.report(invocation.workspace.inbox.later(invocation.door, card_ids))


def card_json(card: "Card") -> dict[str, Any]:
    from dataclasses import asdict

    from stillroom.evolution.trial_results import trial_json
    from stillroom.skills.changes import cautions

    proposal = card.proposal
    return {
        "id": proposal.id,
        "kind": proposal.kind,
        "origin": proposal.origin,
        "title": proposal.title,
        "cautions": cautions(proposal.change.edits),
        "reason": proposal.reason,
        "evidence": [asdict(place) for place in proposal.evidence],
        "trail": [asdict(step) for step in proposal.trail],
        "memories": [memory_id for memory_id, _ in proposal.rests_on],
        "support": proposal.support and asdict(proposal.support),
        "writes": proposal.change.paths,
        "score": round(proposal.score, 4),
        "postponed": card.postponed,
        "state": card.state.value,
        "trial": card.trial and trial_json(card.trial),
        "author": proposal.author,
        "about": list(proposal.about),
        "trigger": proposal.trigger,
        "back_because": card.back_because,
    }


def card_lines(card: "Card", most_places: int | None = 2) -> Iterator[str]:
    from stillroom.core.text import one_line
    from stillroom.evolution.trial_results import progress
    from stillroom.skills.changes import cautions

    proposal, support = card.proposal, card.proposal.support
    yield card_heading(card)
    for caution in cautions(proposal.change.edits):
        yield click.style(f"  ! {plain(caution)}", fg="yellow")
    yield dim(f"  {' · '.join(_facts(card))}")
    if proposal.reason:
        yield plain(f"  {one_line(proposal.reason)}")
    if card.trial and card.is_on_trial:
        yield f"  {progress(card.trial)}"
    if card.back_because:
        yield f"  {card.back_because}"
    for step in proposal.trail[: most_places and most_places + 1]:
        yield dim(f"  said {step.at[:10]}  {step.source}  {step.conversation}".rstrip())
    exceptions = support.exceptions if support else ()
    for label, places in (("see ", proposal.evidence), ("flag", exceptions)):
        for place in places[:most_places]:
            yield f"  {dim(f'{label} {place.path}:{place.line}')}  {plain(one_line(place.code))}"


def _facts(card: "Card") -> list[str]:
    from stillroom.core.text import counted

    proposal, support = card.proposal, card.proposal.support
    facts = [proposal.kind, proposal.origin, *filter(None, [proposal.author])]
    if support:
        files = f", in {counted(support.files, 'file')}" if support.files else ""
        if support.sites:
            facts.append(f"{support.follows} of {support.sites} {support.noun}{files}")
        facts.append(f"would flag {len(support.exceptions)} today")
    if card.postponed:
        facts.append("postponed")
    return facts


def card_heading(card: "Card") -> str:
    return f"{click.style(card.proposal.id, fg='cyan')}  {bold(card.proposal.title)}"


def the_rest(total: int) -> list[str]:
    note = (
        f"These are the best {FIRST_PAGE} of {total}. `stillroom proposals --all` lists the rest."
    )
    return [note] if total > FIRST_PAGE else []


COMMANDS = (proposals, accept, reject, later)
