"""Which groups are promoted: those that pass the bar, and that nothing stands against."""

from collections.abc import Sequence

from stillroom.soul.bar import Verdict, judge, supports_in
from stillroom.soul.beliefs import Status
from stillroom.soul.core import loosened_promise
from stillroom.soul.grouping import Group
from stillroom.soul.sources import Provenance


def verdicts_on(groups: Sequence[Group]) -> dict[Group, Verdict]:
    verdicts = {group: _verdict(group) for group in groups}
    weights = {each: _weight(each) for each in groups if verdicts[each].status is Status.PROMOTED}
    # An agent cannot be told both of two opposites.
    for group, weight in weights.items():
        for rival in group.rivals:
            if rival in weights and weights[rival] >= weight:
                verdicts[group] = Verdict(
                    Status.BLOCKED,
                    f"Its opposite is at least as well supported: {rival.central.text}",
                    "Say which of the two you want, or remove the notes that no longer hold.",
                )
    return verdicts


def _verdict(group: Group) -> Verdict:
    if promise := loosened_promise(group.central.text):
        reason = f"It would loosen a promise of the core: {promise}"
        return Verdict(Status.BLOCKED, reason, "No evidence can unblock it.")
    verdict = judge(group.signals)
    if verdict.status is Status.BLOCKED or supports_in(group.signals, Provenance.CURATED):
        return verdict
    against = [*group.denials, *(signal for rival in group.rivals for signal in rival.signals)]
    if yours := next((each for each in against if each.provenance is Provenance.CURATED), None):
        reason = f"You have denied it ({yours.path}:{yours.line}), and have never asked for it."
        return Verdict(Status.BLOCKED, reason, "It needs your own word for it (curated).")
    return verdict


def _weight(group: Group) -> tuple[int, int]:
    """The person's word counts first, and the agent's repetitions not at all."""
    signals = group.signals
    return supports_in(signals, Provenance.CURATED), supports_in(signals, Provenance.EXTERNAL)
