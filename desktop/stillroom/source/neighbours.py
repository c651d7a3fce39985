"""Tells each call what else its function calls, and each function what it calls."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

from stillroom.source.facts import Fact

Span = tuple[int, int]


def link_calls(calls: Sequence[Fact], functions: Sequence[Fact], bodies: Iterable[Span]) -> None:
    """Needs the facts' spans. `bodies` are those of all functions, also the ones with no name."""
    ordered = sorted(calls, key=lambda call: call["span"])
    starts = [call["span"][0] for call in ordered]

    def within(span: Span) -> list[Fact]:
        return ordered[bisect_left(starts, span[0]) : bisect_left(starts, span[1])]

    for function in functions:
        if methods := _methods(within(function["span"])):
            function["calls"] = methods
    # A closure is part of the function that holds it: Go unlocks in a deferred one, for example.
    reached = 0
    for span in sorted(bodies, key=lambda span: (span[0], -span[1])):
        if span[0] >= reached:
            _introduce(within(span))
            reached = span[1]
    _introduce([call for call in ordered if "beside" not in call])


def _introduce(calls: list[Fact]) -> None:
    methods = _methods(calls)
    for call in calls:
        call["beside"] = methods


def _methods(calls: list[Fact]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(call["method"] for call in calls if "method" in call))
