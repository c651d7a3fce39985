"""Stage 8: from what a run found to the card that offers it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256

from stillroom.core.change import Change, Edit
from stillroom.core.proposals import Evidence, Proposal
from stillroom.core.text import counted
from stillroom.soul.core import loosened_promise
from stillroom.soul.distillation import Distillation
from stillroom.soul.preferences import Preference, Share, Zone, distilled, stated
from stillroom.workspace.persona.kind import KIND
from stillroom.workspace.persona.privacy import exposures
from stillroom.workspace.persona.views import Run, Withdrawal

_SCORE = 0.9
_MOST_SUPPORTS_SHOWN = 5


def offered(found: Distillation, share: Share, dismissed: Collection[str]) -> list[Preference]:
    preferences = [distilled(axiom, share) for axiom in found.promoted]
    preferences += [stated(principle, share) for principle in found.stated]
    return [
        each for each in preferences if each.id not in dismissed and not loosened_promise(each.text)
    ]


def with_share(zone: Zone, share: Share, fresh: Sequence[Preference]) -> Zone:
    """More support for what is accepted already is no change that is worth a card."""
    by_id = {each.id: each for each in fresh}
    accepted = zone.share(share)
    if len(accepted) == len(fresh) and all(_stands(each, by_id.get(each.id)) for each in accepted):
        return zone
    # Each keeps its position, so that the diff shows only what changed.
    kept = [
        by_id.pop(each.id, None) if each.place[0] == share.key else each
        for each in zone.preferences
    ]
    preferences = (*filter(None, kept), *by_id.values())
    return replace(zone, preferences=preferences, dismissed=zone.dismissed - by_id.keys())


def card_for(
    run: Run, before: Zone, after: Zone, edits: Sequence[Edit], withdrawn: Sequence[Withdrawal]
) -> Proposal:
    """Its title holds no preference's words, since History and the audit log repeat it."""
    old = {each.id: each for each in before.share(run.share)}
    new = {each.id: each for each in after.share(run.share)}
    added = [each for each in new.values() if each.id not in old]
    removed = [each for each in old.values() if each.id not in new]
    changed = [each for each in new.values() if each.id in old and not _stands(old[each.id], each)]
    steps = {"add": added, "update": changed, "withdraw": removed}
    said = ", ".join(
        f"{verb} {counted(len(some), 'preference')}" for verb, some in steps.items() if some
    )
    title = f"Update your persona: {said or 'write its text anew'}"
    question = _digest(
        run.share.key,
        [(each.text, each.kind) for each in new.values()],
        [each.signal.id for each in withdrawn],
        after.budget,
        not said and after.prose,
    )
    return Proposal(
        key=f"persona:{run.share.key}:{_digest(edits)}",
        kind=KIND,
        origin="memory",
        title=title,
        reason=" ".join(_reasons(run, added, withdrawn)),
        change=Change(title, tuple(edits)),
        evidence=_evidence([*added, *changed, *removed] or list(new.values())),
        score=_SCORE,
        grounds=question,
        question=f"persona:{question}",
    )


def is_about(card: Proposal, share: Share) -> bool:
    return card.key.startswith(f"persona:{share.key}:")


def _stands(accepted: Preference, fresh: Preference | None) -> bool:
    if fresh is None or (accepted.text, accepted.kind) != (fresh.text, fresh.kind):
        return False
    return _supports(accepted) <= _supports(fresh)


def _supports(preference: Preference) -> set[tuple[str, str, str]]:
    return {(each.path, each.quote, each.provenance) for each in preference.signals}


def _reasons(run: Run, added: Sequence[Preference], withdrawn: Sequence[Withdrawal]) -> list[str]:
    reasons = [*exposures(run.share), f"Distilled from {run.share.name}.", run.method]
    if own := sum(each.is_own for each in added):
        reasons.append(f"Offered as your own: {counted(own, 'preference')} stated three times.")
    if withdrawn:
        paths = list(dict.fromkeys(each.signal.path for each in withdrawn))
        named = ", ".join(paths[:_MOST_SUPPORTS_SHOWN]) + ", …" * (
            len(paths) > _MOST_SUPPORTS_SHOWN
        )
        reasons.append(f"Support was withdrawn by a change to {named}.")
    if left_out := len({each.id for each in run.blocked} - {each.id for each in run.stated}):
        reasons.append(f"Blocked and left out: {counted(left_out, 'belief')}.")
    return reasons


def _evidence(preferences: Sequence[Preference]) -> tuple[Evidence, ...]:
    """A few independent supports of each, with every kind of source among them."""
    places: list[Evidence] = []
    for preference in preferences:
        one_of_each_kind = {each.provenance: each for each in reversed(preference.signals)}
        independent = {each.origin: each for each in one_of_each_kind.values()}
        for signal in preference.signals:
            independent.setdefault(signal.origin, signal)
        shown = list(independent.values())[:_MOST_SUPPORTS_SHOWN]
        places += [Evidence(signal.path, signal.line, signal.quote) for signal in shown]
    return tuple(dict.fromkeys(places))


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:20]
