"""What the author of a card is told: where it went, why, and what would make it better."""

from typing import Any

from stillroom.evolution.states import State
from stillroom.evolution.trial_results import hours_of, trial_json
from stillroom.workspace.cards.suggesting import Filed


def filed_json(filed: Filed) -> dict[str, Any]:
    card, quality = filed.proposal, filed.quality
    return {
        "id": card.id,
        "kind": card.kind,
        "state": filed.state.value,
        "new": filed.is_new,
        "route": filed.route.value,
        "confidence": card.score,
        "capped_because": filed.capped_because,
        "trial": card.trial and trial_json(card.trial),
        "about": list(card.about),
        "quality": quality and {"score": quality.score, **quality.parts},
        "missing": list(filed.missing),
    }


def filed_summary(filed: Filed) -> str:
    card = filed.proposal
    opening = "Filed" if filed.is_new else "Left as it was, since it is waiting already:"
    lines = [
        f'{opening} "{card.title}". It has no effect until the person accepts it in Stillroom.'
    ]
    if filed.likeness:
        lines.append(f"It is {filed.likeness:.0%} like {card.about[0]}, so it became an update.")
    if filed.capped_because:
        lines.append(f"Confidence is capped at {card.score:g}: {filed.capped_because}.")
    if card.trial and filed.state is State.STAGING:
        lines.append(f"Its checks run silently for {hours_of(card.trial)} hours first.")
    if filed.quality:
        lines.append(f"Quality {filed.quality.score:.0%}.{' Missing:' if filed.missing else ''}")
        lines += [f"- {advice}" for advice in filed.missing]
    return "\n".join(lines)
