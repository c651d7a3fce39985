"""Commands for reading and retiring Recipes and skills."""

import click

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


@command("search")
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--scope", type=click.Choice(["recipes", "memory", "all"]), default="all")
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True)
def search(invocation: Invocation, words: tuple[str, ...], scope: str, limit: int) -> None:
    """Find Recipes and skills by keyword."""
    from stillroom.workspace.summaries import hit_json

    hits = invocation.workspace.knowledge.search(" ".join(words), scope, limit)
    lines = [f"{plain(hit.entry.title)}  {dim(hit.entry.id)}" for hit in hits]
    invocation.answer({"results": list(map(hit_json, hits))}, lines or [dim("Nothing matches.")])


@command("index")
def index(invocation: Invocation) -> None:
    """Bring the search index up to date, and report files that cannot be read."""
    from dataclasses import asdict

    from stillroom.core.text import counted

    shelf = invocation.workspace.knowledge.shelf()
    invocation.mention_faults()
    data = {
        "recipes": len(shelf.recipes),
        "skills": len(shelf.skills),
        "problems": [asdict(problem) for problem in shelf.problems],
    }
    counts = f"{counted(len(shelf.recipes), 'Recipe')} and {counted(len(shelf.skills), 'skill')}"
    invocation.answer(data, [f"The index holds {counts}."])


@command("retire")
@click.argument("recipe_id", metavar="ID")
def retire(invocation: Invocation, recipe_id: str) -> None:
    """Stop delivering and enforcing a Recipe. Its file stays."""
    invocation.report(invocation.workspace.knowledge.retire(invocation.door, recipe_id))


COMMANDS = (recipes, skills, show, search, index, retire)
