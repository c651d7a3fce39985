"""From a card's Change to the Change that decides it: its summary, and where its files go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from stillroom.core.change import Change, Edit, FileEdit
from stillroom.core.layout import resource_at
from stillroom.core.proposals import Proposal
from stillroom.evolution.states import State, moved
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.knowledge.files import is_side_file, parse_file
from stillroom.workspace.knowledge.shelf import Entry


def decision_change(
    verb: str, proposals: Sequence[Proposal], edits_for: Callable[[Proposal], list[Edit]]
) -> Change:
    subject = _name_of(proposals[0], verb) if len(proposals) == 1 else f"{len(proposals)} cards"
    edits = tuple(edit for proposal in proposals for edit in edits_for(proposal))
    return Change(f"{verb} {subject}", edits)


def _name_of(proposal: Proposal, verb: str) -> str:
    """A memory's text stays out of the summaries, until it is published as a Recipe."""
    if proposal.rests_on and not (verb == "Accept" and proposal.change.paths):
        return f"the card about memory {proposal.rests_on[0][0]}"
    return f'"{proposal.title}"'


def at_free_path(edit: Edit, title: str, taken_ids: set[str]) -> Edit:
    """A new Recipe's id may have been taken while its card waited. Adds to `taken_ids`."""
    from stillroom.recipes.writing import free_path

    if not isinstance(edit, FileEdit) or edit.before or resource_at(edit.path) != "recipe":
        return edit
    if PurePosixPath(edit.path).stem in taken_ids:
        edit = replace(edit, path=free_path(title, taken_ids))
    taken_ids.add(PurePosixPath(edit.path).stem)
    return edit


def other_edits(proposal: Proposal, main: FileEdit) -> list[Edit]:
    """The rest of a card whose main file was edited. A skill's files follow it to a new name."""
    filed, _ = file_of(proposal.change.edits)
    old, new = PurePosixPath(filed.path).parent, PurePosixPath(main.path).parent
    return [
        replace(edit, path=str(new / PurePosixPath(edit.path).relative_to(old)))
        if isinstance(edit, FileEdit) and is_side_file(edit.path)
        else edit
        for edit in proposal.change.edits
        if edit is not filed
    ]


def recipe_edits(edits: Sequence[Edit]) -> list[FileEdit]:
    return [e for e in edits if isinstance(e, FileEdit) and resource_at(e.path) == "recipe"]


def file_of(edits: Sequence[Edit]) -> tuple[FileEdit, bytes]:
    """The edit to the Recipe or skill that a card is about, and the content that it leaves.

    Of several Recipes, as in a merge, that is the first one that stays in force.
    """
    files = [(e, e.after) for e in edits if isinstance(e, FileEdit) and e.after is not None]
    recipes = [(edit, after) for edit, after in files if resource_at(edit.path) == "recipe"]
    if len(recipes) < 2:
        return files[0]
    in_force = ((edit, after) for edit, after in recipes if parse_file(edit.path, after).is_active)
    return next(in_force, recipes[0])


def entry_of(change: Change) -> Entry:
    """The Recipe or skill that a card is about, as the card would leave it."""
    edit, content = file_of(change.edits)
    return parse_file(edit.path, content)


def require_compatible(proposal: Proposal, earlier: Sequence[Edit]) -> None:
    """Two merges may each fit as text, and yet together retire every Recipe that they join."""
    ours = {edit.path for edit in recipe_edits(proposal.change.edits)}
    for edit in earlier:
        if isinstance(edit, FileEdit) and edit.path in ours and edit.after is not None:
            recipe = parse_file(edit.path, edit.after)
            if isinstance(recipe, Recipe):
                subject = f'After an earlier card, "{recipe.title}"'
                moved(subject, State(recipe.state), State.EVOLVING)
