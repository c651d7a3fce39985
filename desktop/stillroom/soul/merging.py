"""What one reader misses is not lost: a model adds to the rules, and both to what is accepted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from stillroom.core.text import one_line
from stillroom.soul.beliefs import Signal, Stance
from stillroom.soul.sources import Source
from stillroom.soul.standing import Standing
from stillroom.soul.thinker import Finding

Found = tuple[int, Finding]


def merged(explicit: Sequence[Found], modelled: Sequence[Found]) -> list[Found]:
    """Of a sentence that both have read, the model's account counts, unless it is only an echo."""
    by_rule = _Quoted((line, finding.quote) for line, finding in explicit)
    restated = [
        (line, finding)
        for line, finding in modelled
        if not (_is_echo(finding) and by_rule.covers(line, finding.quote))
    ]
    by_model = _Quoted((line, finding.quote) for line, finding in restated)
    missed = [(line, each) for line, each in explicit if not by_model.covers(line, each.quote)]
    return sorted([*restated, *missed], key=lambda found: found[0])


def with_accepted(
    signals: Sequence[Signal], accepted: Sequence[Signal], sources: Sequence[Source]
) -> list[Signal]:
    """An accepted support keeps its meaning for as long as it stands, and is not denied."""
    found = {(signal.id, signal.statement) for signal in signals}
    denied = {signal.id for signal in signals if signal.stance is Stance.DENIES}
    standing = Standing(sources)
    kept = {
        signal.id: today
        for signal in accepted
        if (signal.id, signal.statement) not in found and signal.id not in denied
        if isinstance(today := standing.of(signal), Signal)
    }
    return [*(signal for signal in signals if signal.id not in kept), *kept.values()]


class _Quoted:
    def __init__(self, quotes: Iterable[tuple[int, str]]) -> None:
        self._by_line: defaultdict[int, list[str]] = defaultdict(list)
        for first, quote in quotes:
            for line in _lines(first, quote):
                self._by_line[line].append(quote)

    def covers(self, first: int, quote: str) -> bool:
        near = (other for line in _lines(first, quote) for other in self._by_line.get(line, ()))
        return any(quote in other or other in quote for other in near)


def _lines(first: int, quote: str) -> range:
    return range(first, first + quote.count("\n") + 1)


def _is_echo(finding: Finding) -> bool:
    return finding.stance is not Stance.DENIES and finding.statement == one_line(finding.quote)
