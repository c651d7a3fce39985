"""A small project with a convention to find, and shortcuts for what a person does to it."""

from dataclasses import replace

from stillroom.core.actors import Door
from stillroom.workspace.cards.suggesting import Suggestion
from stillroom.workspace.knowledge.drafts import Draft

PERSON = Door.TERMINAL

MODULES = ("billing", "catalog", "exports", "orders", "reports", "shipping")

VIOLATING_CODE = 'import warnings\n\n\ndef legacy():\n    warnings.warn("gone soon")\n'
VIOLATION_LINE = 5

STACKLEVEL_CHECK = {
    "each": "call",
    "language": "python",
    "where": {"name": "warnings.warn"},
    "require": {"keywords": "stacklevel"},
    "passes": 'warnings.warn("old", stacklevel=2)',
    "fails": 'warnings.warn("old")',
}

STACKLEVEL_RECIPE = """\
---
title: Pass stacklevel to warnings.warn
checks:
  - each: call
    language: python
    where: {name: warnings.warn}
    require: {keywords: stacklevel}
---
"""


def write_sample_project(repository):
    for name in MODULES:
        repository.write(
            f"shop/{name}.py",
            f"""\
            import warnings


            def old_{name}():
                warnings.warn("old_{name} is deprecated", stacklevel=2)


            def older_{name}():
                warnings.warn("older_{name} is deprecated", stacklevel=2)
            """,
        )
    repository.commit("Start the shop")


def write_recipe(workspace, title, body="Because it matters."):
    """Writes a Recipe as the person, and returns the operation."""
    draft = Draft("recipe", f"---\ntitle: {title}\n---\n{body}\n")
    return workspace.knowledge.save(PERSON, draft).operation


def edit_recipe(workspace, recipe_id, old, new):
    draft = workspace.knowledge.draft(workspace.knowledge.shelf().recipe(recipe_id).path)
    assert old in draft.text
    return workspace.knowledge.save(PERSON, draft.with_text(draft.text.replace(old, new))).operation


def suggest(workspace, title="Name the replacement", **fields):
    """Files a card as an agent would, citing the sample project."""
    suggestion = Suggestion(title, ("shop/orders.py:5",), do="Say what to use instead.")
    return workspace.suggesting.suggest(Door.MCP, replace(suggestion, **fields)).proposal


def recipe_ids(workspace):
    return [recipe.id for recipe in workspace.knowledge.shelf().recipes]


def open_card_ids(workspace):
    return [card.proposal.id for card in workspace.inbox.cards()]
