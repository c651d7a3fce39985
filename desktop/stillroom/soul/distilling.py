"""Stages 2 to 6: from sources to axioms and tensions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from stillroom.core.progress import Progress, no_progress
from stillroom.delivery.budgets import tokens_in
from stillroom.soul.bar import FEWEST_SUPPORTS, Verdict, supports_in
from stillroom.soul.beliefs import Axiom, Principle, Signal, Stance, Status, Tension
from stillroom.soul.cache import StageCache, key_of
from stillroom.soul.core import loosened_promise
from stillroom.soul.distillation import RULES_VERSION, Counts, Distillation, Method
from stillroom.soul.grouping import Group, Saying, group
from stillroom.soul.identities import ids_for
from stillroom.soul.sources import Provenance, Source
from stillroom.soul.thinker import Thinker
from stillroom.soul.verdicts import verdicts_on
from stillroom.soul.wording import worded

__all__ = ["Distillation", "Method", "distil", "fingerprint_of"]

_MOST_DENIALS_SHOWN = 20


def fingerprint_of(sources: Sequence[Source], thinker: Thinker | None = None) -> str:
    described = [list(vars(source).values()) for source in sources]
    return key_of(RULES_VERSION, thinker and thinker.name, described)


def distil(
    sources: Sequence[Source],
    cache: StageCache,
    thinker: Thinker | None = None,
    earlier: Distillation | None = None,
    progress: Progress = no_progress,
    force: bool = False,
    accepted: Sequence[Signal] = (),
) -> Distillation:
    """`earlier` lends its ids, and is itself the answer if nothing has changed since.

    The `accepted` supports hold for as long as their sources give them, whoever reads those.
    """
    fingerprint = fingerprint_of(sources, thinker)
    if earlier and earlier.fingerprint == fingerprint and not force:
        return earlier
    # Its patterns take longer to compile than an unchanged run takes.
    from stillroom.soul.extracting import extract
    from stillroom.soul.merging import with_accepted

    extraction = extract(sources, cache, thinker, progress, force)
    signals = with_accepted(extraction.signals, accepted, sources)
    groups = sorted(group(signals, progress), key=lambda each: -supports_in(each.signals))
    verdicts = verdicts_on(groups)
    passed = [each for each in groups if verdicts[each].status is Status.PROMOTED]
    texts = worded(passed, cache, thinker, progress, force) if thinker else {}
    axioms = _axioms(groups, verdicts, texts, earlier.axioms if earlier else ())
    return Distillation(
        axioms=tuple(sorted(axioms.values(), key=lambda axiom: axiom.status is Status.BLOCKED)),
        tensions=tuple(_tensions(axioms)),
        stated=tuple(_stated(axioms)),
        method=Method.MODEL if thinker else Method.STATEMENTS,
        counts=Counts(
            sources=len(sources),
            signals=len(signals),
            principles=sum(len(each.sayings) for each in groups),
            promoted=len(passed),
            blocked=len(groups) - len(passed),
            dropped=extraction.dropped,
        ),
        source_tokens=sum(tokens_in(source.text) for source in sources),
        problems=tuple(extraction.problems),
        fingerprint=fingerprint,
    )


def _axioms(
    groups: Sequence[Group],
    verdicts: Mapping[Group, Verdict],
    texts: Mapping[Group, str],
    earlier: Sequence[Axiom],
) -> dict[Group, Axiom]:
    axiom_ids = ids_for("ax", [(each.central.claim.key, each.signals) for each in groups], earlier)
    sayings = [(saying.claim.key, saying.signals) for each in groups for saying in each.sayings]
    old_principles = (principle for axiom in earlier for principle in axiom.principles)
    principle_ids = iter(ids_for("pr", sayings, old_principles))
    return {
        each: Axiom(
            axiom_id,
            texts.get(each) or each.central.text,
            tuple(Principle(next(principle_ids), s.text, tuple(s.signals)) for s in each.sayings),
            *verdicts[each],
        )
        for each, axiom_id in zip(groups, axiom_ids, strict=True)
    }


def _tensions(axioms: Mapping[Group, Axiom]) -> Iterator[Tension]:
    """One for each pair of rivals, under the one that is promoted or better supported."""
    told: set[Group] = set()
    for belief in sorted(axioms, key=lambda each: axioms[each].status is Status.BLOCKED):
        told.add(belief)
        if belief.denials:
            yield Tension(axioms[belief].id, tuple(belief.denials))
        for rival in belief.rivals:
            if rival not in told:
                yield Tension(axioms[belief].id, _as_denials(rival.signals), axioms[rival].id)


def _as_denials(signals: Sequence[Signal]) -> tuple[Signal, ...]:
    return tuple(replace(signal, stance=Stance.DENIES) for signal in signals[:_MOST_DENIALS_SHOWN])


def _stated(axioms: Mapping[Group, Axiom]) -> Iterator[Principle]:
    for belief, axiom in axioms.items():
        theirs = [signal for signal in axiom.signals if signal.provenance is Provenance.CURATED]
        if axiom.status is Status.PROMOTED or supports_in(theirs) < FEWEST_SUPPORTS:
            continue
        is_contested = any(
            supports_in(rival.signals, Provenance.CURATED) >= supports_in(theirs)
            for rival in belief.rivals
        )
        text = Saying(belief.central.claim, theirs).text
        if not (is_contested or loosened_promise(text) or loosened_promise(axiom.text)):
            yield Principle(axiom.id, text, tuple(theirs))
