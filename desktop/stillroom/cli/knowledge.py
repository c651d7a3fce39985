"""Commands for reading and retiring Recipes and skills."""

import click

from stillroom.cli import searching
from stillroom.cli.cards import card_json, card_lines
from stillroom.cli.diffs import diff_lines
from stillroom.cli.invocation import Invocation, command, dim, plain


@command("recipes")
def recipes(invocation: Invocation) -> None:
    """List the accepted Recipes."""
    shelf = invocation.workspace.knowledge.shelf()
    invocation.mention_faults()
    data = [
        {"id": r.id, "title": r.title, "state": r.state, "path": r.path, "kind": r.kind}
        for r in shelf.recipes
    ]
    lines = [
        f"{plain(r.title)}  {dim(r.id if r.is_active else f'{r.id} (retired)')}"
        for r in shelf.recipes
    ]
    invocation.answer(data, lines or [dim("No Recipes yet. `stillroom scan` finds the first.")])


@command("skills")
def skills(invocation: Invocation) -> None:
    """List the project's skills."""
    shelf = invocation.workspace.knowledge.shelf()
    invocation.mention_faults()
    data = [
        {"id": s.id, "title": s.title, "description": s.description, "path": s.path}
        for s in shelf.skills
    ]
    lines = [f"{skill.id}  {dim(skill.description)}" for skill in shelf.skills]
    invocation.answer(data, lines or [dim("No skills yet. They live in .stillroom/skills/.")])


@command("show")
@click.argument("entry_id", metavar="ID")
def show(invocation: Invocation, entry_id: str) -> None:
    """Print a Recipe, a skill, or an open card with what it would write."""
    from dataclasses import asdict

    workspace = invocation.workspace
    for card in workspace.inbox.cards():
        if card.proposal.id == entry_id:
            diffs = workspace.inbox.preview(card.proposal).diffs
            data = {**card_json(card), "diffs": [asdict(diff) for diff in diffs]}
            invocation.answer(data, [*card_lines(card, most_places=None), *diff_lines(diffs)])
            return
    entry, text = workspace.knowledge.read(entry_id)
    data = {"id": entry.id, "title": entry.title, "path": entry.path, **asdict(entry), "text": text}
    invocation.answer(data, [plain(text.rstrip("\n"))])


@command("retire")
@click.argument("recipe_id", metavar="ID")
def retire(invocation: Invocation, recipe_id: str) -> None:
    """Stop delivering and enforcing a Recipe. Its file stays."""
    invocation.report(invocation.workspace.knowledge.retire(invocation.door, recipe_id))


COMMANDS = (recipes, skills, show, *searching.COMMANDS, retire)
