"""What Guard would say of the Recipe on a card."""

from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.change import Change
from stillroom.core.proposals import Evidence, Support
from stillroom.core.redaction import redact
from stillroom.evolution.trial_results import beyond
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.cards.edits import file_of
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.knowledge.files import parse_file


def support_of(change: Change, checking: Checking) -> Support | None:
    """Accepting baselines a card's exceptions, so those leave out what is flagged already."""
    before, after = _sides(change)
    support = checking.support_for(after) if after else None
    if not support or not support.exceptions or not before:
        return support
    paths = sorted({place.path for place in support.exceptions})
    new = beyond(support.exceptions, _violations(before, paths, checking))
    return replace(support, exceptions=tuple(new))


def exceptions_in(paths: Sequence[str], change: Change, checking: Checking) -> list[Evidence]:
    """Those of `support_of` that are in some files, without reading the others."""
    before, after = _sides(change)
    return beyond(_violations(after, paths, checking), _violations(before, paths, checking))


def _violations(recipe: Recipe | None, paths: Sequence[str], checking: Checking) -> list[Evidence]:
    if not recipe or not recipe.checks or not paths:
        return []
    findings = checking.try_recipe(recipe, paths).findings
    return [Evidence(f.path, f.line, redact(f.code)) for f in findings if f.state == "violation"]


def _sides(change: Change) -> tuple[Recipe | None, Recipe | None]:
    edit, content = file_of(change.edits)
    before = parse_file(edit.path, edit.before) if edit.before else None
    after = parse_file(edit.path, content)
    return (
        before if isinstance(before, Recipe) else None,
        after if isinstance(after, Recipe) else None,
    )
