"""The command that takes up the state of an earlier clone, and the hint that there is one."""

from typing import TYPE_CHECKING

import click

from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.core.errors import NotFoundError, RefusedError

if TYPE_CHECKING:
    from stillroom.workspace.earlier_state import Offer


@command("adopt")
@click.argument("state_id", metavar="[ID]", required=False)
@click.option("--list", "only_lists", is_flag=True, help="Show what is on offer.")
@click.option("--all", "lists_all", is_flag=True, help="Show the state of every other project.")
@click.option("--decline", "declines", is_flag=True, help="Do not offer it here again.")
@click.option("--undo", "leaves", is_flag=True, help="Go back to this clone's own state.")
def adopt(
    invocation: Invocation,
    state_id: str | None,
    only_lists: bool,
    lists_all: bool,
    declines: bool,
    leaves: bool,
) -> None:
    """Take up the memories, decisions and history of an earlier clone."""
    from dataclasses import asdict

    from stillroom.workspace import earlier_state

    lists = only_lists or lists_all
    if lists + declines + leaves > 1 or (state_id and (lists or leaves)):
        raise click.UsageError(
            "Give one of --list, --decline and --undo. Only --decline takes an ID."
        )
    project = invocation.workspace.project
    if leaves:
        earlier_state.leave(project, invocation.door)
        invocation.answer({"left": project.id}, ["This clone uses its own state again."])
        return
    offers = earlier_state.offers(project, of_any_project=lists_all)
    if lists:
        lines = [f"{dim(offer.id)}  {plain(_described(offer))}" for offer in offers]
        invocation.answer([asdict(offer) for offer in offers], lines or [dim("None is on offer.")])
        return
    if project.has_adopted:
        raise RefusedError(
            "This clone has adopted an earlier state already.",
            "`stillroom adopt --undo` leaves it.",
        )
    chosen = state_id or _only_one(offers)
    if declines:
        earlier_state.decline(project, chosen)
        invocation.answer({"declined": chosen}, [f"{chosen} will not be offered here again."])
        return
    carried = earlier_state.adopt(project, chosen, invocation.door)
    for warning in carried.warnings:
        warn(warning)
    invocation.answer(
        {"adopted": chosen, "brought_over": carried.brought_over, "warnings": carried.warnings},
        [f"Adopted the earlier state {chosen}.", dim("`stillroom adopt --undo` takes that back.")],
    )


def mention_earlier_state(invocation: Invocation) -> None:
    from stillroom.workspace.earlier_state import offers

    for offer in offers(invocation.workspace.project)[:1]:
        warn(
            f"This project has earlier state: {_described(offer)}. "
            "Take it up with `stillroom adopt`, or add --decline."
        )


def _only_one(offers: list["Offer"]) -> str:
    if not offers:
        raise NotFoundError(
            "No earlier state matches this project.",
            "`stillroom adopt --all` lists that of other projects.",
        )
    if len(offers) > 1:
        listed = "".join(f"\n  {offer.id}  {_described(offer)}" for offer in offers)
        raise RefusedError("Several earlier states match this project.", f"Name one:{listed}")
    return offers[0].id


def _described(offer: "Offer") -> str:
    from stillroom.core.text import counted

    memories = counted(offer.memories, "memory", "memories")
    held = f"{memories} and {counted(offer.operations, 'operation')}"
    shared = ", which would share it" if offer.is_in_use else ""
    return f"{held} up to {offer.last_used[:10]}, from {offer.root}{shared}"


COMMANDS = (adopt,)
