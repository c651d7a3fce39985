"""From a card's Change to the Change that decides it: its summary, and where its files go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from stillroom.core.change import Change, Edit, FileEdit
from stillroom.core.layout import resource_at
from stillroom.core.proposals import Proposal
from stillroom.workspace.knowledge_files import is_side_file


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


def side_files(proposal: Proposal, skill: FileEdit) -> list[FileEdit]:
    """Those of a card's skill, in the folder that an edit to its name may have given it."""
    edits = [edit for edit in proposal.change.edits if isinstance(edit, FileEdit)]
    old, new = PurePosixPath(edits[0].path).parent, PurePosixPath(skill.path).parent
    return [
        replace(edit, path=str(new / PurePosixPath(edit.path).relative_to(old)))
        for edit in edits
        if is_side_file(edit.path)
    ]


def file_of(edits: Sequence[Edit]) -> tuple[FileEdit, bytes]:
    """The edit to the Recipe or skill that a card is about, and the content that it leaves."""
    return next(
        (edit, edit.after)
        for edit in edits
        if isinstance(edit, FileEdit) and edit.after is not None
    )
