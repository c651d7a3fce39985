"""Commands for reading and retiring Recipes and skills."""

from typing import TYPE_CHECKING

import click

from stillroom.cli import completers
from stillroom.cli.cards import card_json, card_lines
from stillroom.cli.diffs import diff_lines
from stillroom.cli.health_lines import detail_json, detail_lines, standing_json, summary_lines
from stillroom.cli.invocation import Invocation, command, dim, plain

if TYPE_CHECKING:
    from stillroom.workspace.cards.inbox import Card


@command("recipes")
def recipes(invocation: Invocation) -> None:
    """List the accepted Recipes, with their state and health."""
    invocation.catch_up()
    shelf = invocation.workspace.knowledge.shelf()
    standings = invocation.workspace.health.all()
    invocation.mention_faults()
    listed = [(recipe, standings[recipe.id]) for recipe in shelf.recipes if recipe.id in standings]
    data = [
        {"id": r.id, "title": r.title, "path": r.path, "kind": r.kind, **standing_json(standing)}
        for r, standing in listed
    ]
    lines = [line for each in listed for line in summary_lines(*each)]
    invocation.answer(data, lines or [dim("No Recipes yet. `stillroom scan` finds the first.")])


@command("show")
@click.argument("entry_id", metavar="ID", shell_complete=completers.card_or_recipe)
def show(invocation: Invocation, entry_id: str) -> None:
    """Print a Recipe with its health, a skill, or an open card with what it would write.

    The first 4 or more characters of a card's id will do. An accepted card shows its Recipe.
    """
    from dataclasses import asdict

    from stillroom.recipes.recipe import Recipe
    from stillroom.workspace.cards.inbox import Card

    workspace = invocation.workspace
    invocation.catch_up().require_not_withdrawn([entry_id])
    found = workspace.inbox.card_or_entry(entry_id)
    if isinstance(found, Card):
        show_card(invocation, found)
        return
    entry, text = workspace.knowledge.read(found.id)
    data = {"id": entry.id, "title": entry.title, "path": entry.path, **asdict(entry), "text": text}
    detail = workspace.health.detail(entry.id) if isinstance(entry, Recipe) else None
    invocation.answer(data | (detail_json(detail) if detail else {}), [plain(text.rstrip("\n"))])
    # Beside the file's text, so that what is piped on is still a Recipe.
    if detail and not invocation.wants_json:
        click.echo("\n".join(detail_lines(detail)), err=True)


def show_card(invocation: Invocation, card: "Card") -> None:
    from dataclasses import asdict

    diffs = invocation.workspace.inbox.preview(card.proposal).diffs
    data = {**card_json(card), "diffs": [asdict(diff) for diff in diffs]}
    invocation.answer(data, [*card_lines(card, most_places=None), *diff_lines(diffs)])


@command("retire")
@click.argument("recipe_id", metavar="ID", shell_complete=completers.recipe)
def retire(invocation: Invocation, recipe_id: str) -> None:
    """Stop delivering and enforcing a Recipe. Its file stays."""
    invocation.report(invocation.workspace.knowledge.retire(invocation.door, recipe_id))


COMMANDS = (recipes, show, retire)
