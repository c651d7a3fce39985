"""The bar that an axiom must pass, so that an agent cannot talk itself into a belief."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stillroom.core.text import counted
from stillroom.soul.beliefs import Signal, Stance, Status
from stillroom.soul.sources import Provenance

FEWEST_SUPPORTS = 3
FEWEST_KINDS = 2

_ONLY = {
    Provenance.SELF: "only the agent says so (self)",
    Provenance.CURATED: "only you say so (curated)",
    Provenance.EXTERNAL: "only third parties say so (external)",
}


class Verdict(NamedTuple):
    status: Status
    reason: str
    remedy: str = ""


def supports_in(signals: Iterable[Signal], kind: Provenance | None = None) -> int:
    """How many files or conversations support a belief, of one kind or of any."""
    return len(
        {
            signal.origin
            for signal in signals
            if signal.stance is not Stance.DENIES and kind in (None, signal.provenance)
        }
    )


def judge(signals: Sequence[Signal]) -> Verdict:
    supporting = [signal for signal in signals if signal.stance is not Stance.DENIES]
    count = supports_in(supporting)
    kinds = [kind for kind in Provenance if any(each.provenance is kind for each in supporting)]
    is_tested = Provenance.EXTERNAL in kinds or any(map(_questions, supporting))
    supports = counted(count, "independent support")

    lacks: list[str] = []
    needs: list[str] = []
    if count < FEWEST_SUPPORTS:
        lacks.append(f"it has {supports} of the {FEWEST_SUPPORTS} needed")
        more = counted(
            FEWEST_SUPPORTS - count, "more file or conversation", "more files or conversations"
        )
        needs.append(f"a statement in {more}")
    if len(kinds) < FEWEST_KINDS:
        lacks += [f"it has one kind of source: {_ONLY[kind]}" for kind in kinds]
        is_yours = Provenance.CURATED in kinds
        needs.append("a second kind of source" if is_yours else "your own word for it (curated)")
    if not is_tested:
        lacks.append("no support is external or questions it")
        needs.append("an external source or a correction of yours")
    if lacks:
        reason = "; ".join(lacks)
        return Verdict(
            Status.BLOCKED, f"{reason[0].upper()}{reason[1:]}.", f"It needs {', and '.join(needs)}."
        )
    tested = "is external" if Provenance.EXTERNAL in kinds else "questions it"
    return Verdict(Status.PROMOTED, f"It has {supports} ({', '.join(kinds)}), and one {tested}.")


def _questions(signal: Signal) -> bool:
    # An agent's note that it was corrected is still the agent's word.
    return signal.stance is Stance.QUESTIONS and signal.provenance is not Provenance.SELF
