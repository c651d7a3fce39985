"""How far the code obeys the written rules that have checks, and which habits they forbid."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from stillroom.core.progress import Progress
from stillroom.core.proposals import Evidence, Support, card_id
from stillroom.core.redaction import redact
from stillroom.guard.guard import Guard
from stillroom.guard.review import Reviewer
from stillroom.importing.drafts import RecipeDraft
from stillroom.mining.convention import Convention
from stillroom.source.tree import SourceTree


def supports_for(
    drafts: Sequence[RecipeDraft], tree: SourceTree, progress: Progress
) -> dict[str, Support]:
    """By each draft's first key. One run of Guard serves all."""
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


def without_forbidden(
    conventions: Sequence[Convention],
    drafts: Sequence[RecipeDraft],
    supports: Mapping[str, Support],
    decided: Mapping[str, str],
) -> list[Convention]:
    """A habit whose every example breaks one written rule is what that rule is there to end.

    With both accepted, no code could pass Guard. Rejecting the rule brings the habit back.
    """
    breaches = [
        {(place.path, place.line) for place in supports[draft.keys[0]].exceptions}
        for draft in drafts
        if draft.keys[0] in supports
        and all(decided.get(card_id(key)) != "rejected" for key in draft.keys)
    ]

    def is_forbidden(convention: Convention) -> bool:
        examples = {(site.path, site.line) for site in convention.examples}
        return bool(examples) and any(examples <= places for places in breaches)

    return [convention for convention in conventions if not is_forbidden(convention)]
