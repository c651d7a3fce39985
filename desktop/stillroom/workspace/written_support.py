"""How far the code obeys the written rules that have checks, by one run of Guard for all."""

from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.progress import Progress
from stillroom.core.proposals import Evidence, Support
from stillroom.core.redaction import redact
from stillroom.guard.guard import Guard
from stillroom.guard.review import Reviewer
from stillroom.importing.drafts import RecipeDraft
from stillroom.source.tree import SourceTree


def supports_for(
    drafts: Sequence[RecipeDraft], tree: SourceTree, progress: Progress
) -> dict[str, Support]:
    """By each draft's first key."""
    recipes = [replace(draft.recipe, id=draft.keys[0]) for draft in drafts if draft.recipe.checks]
    if not recipes:
        return {}
    # The cache holds the answers for the accepted Recipes, which this must not push out.
    report = Guard(tree).check_files(recipes, use_cache=False, progress=progress)
    review = Reviewer(tree).review(report, {})
    supports = {}
    for result in review.rules:
        exceptions = tuple(
            Evidence(finding.path, finding.line, redact(finding.code))
            for finding in review.findings
            if finding.rule == result.id and finding.state == "violation"
        )
        follows = result.sites - result.violations
        supports[result.id] = Support("", "places", result.sites, follows, 0, exceptions)
    return supports
