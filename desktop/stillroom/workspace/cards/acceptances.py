"""The edits that accept a card: its own, the record of that, and the baseline."""

from collections.abc import Sequence
from pathlib import Path

from stillroom.core.change import Edit, FileEdit
from stillroom.core.proposals import Evidence, Proposal
from stillroom.evolution.states import State, moved
from stillroom.evolution.trial_results import beyond, recorded_state
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.cards.decisions import Decisions
from stillroom.workspace.cards.edits import at_free_path, file_of, other_edits, recipe_edits
from stillroom.workspace.guard.baselines import Baselines
from stillroom.workspace.guard.excusing import Excusing
from stillroom.workspace.knowledge.files import parse_file
from stillroom.workspace.knowledge.shelf import Entry


class Acceptances:
    def __init__(self, root: Path, decisions: Decisions, excusing: Excusing) -> None:
        self._root = root
        self._decisions = decisions
        self._excusing = excusing

    def as_filed(self, proposal: Proposal, taken_ids: set[str], *, baseline: bool) -> list[Edit]:
        edits = [at_free_path(edit, proposal.title, taken_ids) for edit in proposal.change.edits]
        edits.append(self._accepting(proposal, edits))
        shown = proposal.support.exceptions if baseline and proposal.support else ()
        if excused := [*shown, *beyond(self._excused_by_the_replaced(edits), shown)]:
            edit, content = file_of(edits)
            recipe = parse_file(edit.path, content)
            assert isinstance(recipe, Recipe)
            edits += self._excusing.edits_for_accepting(recipe, excused)
        return edits

    def as_edited(
        self, proposal: Proposal, edit: FileEdit, entry: Entry, *, baseline: bool
    ) -> list[Edit]:
        """`edit` stands in for the card's main file, and leaves `entry` there."""
        edits = [edit, *other_edits(proposal, edit)]
        edits.append(self._accepting(proposal, edits))
        if isinstance(entry, Recipe):
            excused = None if baseline else self._excused_by_the_replaced(edits)
            edits += self._excusing.edits_for_accepting(entry, excused)
        return edits

    def _accepting(self, proposal: Proposal, edits: Sequence[Edit]) -> Edit:
        """That it is the person who asks is for the Gateway to check, and to audit."""
        moved(f'"{proposal.title}"', recorded_state(proposal), State.ACTIVE, by_person=True)
        return self._decisions.accepting(proposal.id, edits)

    def _excused_by_the_replaced(self, edits: Sequence[Edit]) -> list[Evidence]:
        """A Recipe that takes over another's checks takes over its baseline too."""
        files = recipe_edits(edits)
        if len(files) < 2 or all(edit.after is None for edit in files):
            return []
        baselines, excused = Baselines(self._root), []
        for edit in files:
            if edit.before and not (edit.after and parse_file(edit.path, edit.after).is_active):
                replaced = parse_file(edit.path, edit.before)
                assert isinstance(replaced, Recipe)
                excused += [Evidence(each.path, 0, each.code) for each in baselines.known(replaced)]
        return excused
