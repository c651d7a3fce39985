"""Deals modules into rows, and moves them along their rows until few links cross."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean

from stillroom.panorama.project_map import Link

GAP = 26.0

_SWEEPS = 12


def deal(members: Sequence[str], widths: Mapping[str, float], room: float) -> list[list[str]]:
    """One layer, in its order, on the fewest rows that hold it. They are of a like length."""
    for count in range(1, len(members)):
        cuts = [len(members) * number // count for number in range(count + 1)]
        rows = [list(members[start:end]) for start, end in pairwise(cuts)]
        if all(length(row, widths) <= room for row in rows):
            return rows
    return [[module] for module in members]


def length(row: Iterable[str], widths: Mapping[str, float]) -> float:
    return sum(widths[module] + GAP for module in row) - GAP


def centres(
    rows: Sequence[Sequence[str]], links: Sequence[Link], widths: Mapping[str, float], room: float
) -> dict[str, float]:
    """Draws each module towards its neighbours, again and again, and keeps the best result."""
    neighbours: dict[str, list[str]] = defaultdict(list)
    for link in links:
        neighbours[link.source].append(link.target)
        neighbours[link.target].append(link.source)
    row_of = {module: number for number, row in enumerate(rows) for module in row}
    places: dict[str, float] = {}
    for row in rows:
        places |= _nearest(dict.fromkeys(row, room / 2), widths, room)
    results = []
    for sweep in range(_SWEEPS):
        downwards = sweep % 2 == 0
        is_settling = sweep >= _SWEEPS // 2
        for row in rows if downwards else reversed(rows):
            wishes = {}
            for module in row:
                pulling = [
                    places[other]
                    for other in neighbours[module]
                    if is_settling or (row_of[other] < row_of[module]) == downwards
                ]
                # A slight pull to the middle keeps the picture from leaning.
                wishes[module] = 0.85 * fmean(pulling or [places[module]]) + 0.15 * room / 2
            places |= _nearest(wishes, widths, room)
        results.append(dict(places))
    return min(reversed(results), key=lambda result: crossings(links, result, row_of))


def crossings(links: Sequence[Link], x: Mapping[str, float], row_of: Mapping[str, int]) -> int:
    """How often the links would cross, if they were straight."""
    # For the gap under each row, where each link enters and leaves it.
    gaps: dict[int, list[tuple[float, float]]] = defaultdict(list)
    for link in links:
        upper, lower = sorted((link.source, link.target), key=lambda module: row_of[module])
        span = row_of[lower] - row_of[upper]
        between = [x[upper] + (x[lower] - x[upper]) * step / span for step in range(1, span)]
        if span:
            for number, ends in enumerate(pairwise([x[upper], *between, x[lower]]), row_of[upper]):
                gaps[number].append(ends)
    count = 0
    for passing in gaps.values():
        exits: list[float] = []
        for _, leaving in sorted(passing):
            count += len(exits) - bisect_right(exits, leaving)
            insort(exits, leaving)
    return count


def _nearest(
    wishes: Mapping[str, float], widths: Mapping[str, float], room: float
) -> dict[str, float]:
    """The centres nearest to those wished for at which no modules overlap."""
    row = sorted(wishes, key=lambda module: wishes[module])
    ends = list(accumulate(widths[module] + GAP for module in row))
    packed = [end - GAP - widths[module] / 2 for module, end in zip(row, ends, strict=True)]
    # Neighbours that would collide move as one block, by the mean of their shifts.
    blocks: list[list[float]] = []
    for module, centre in zip(row, packed, strict=True):
        blocks.append([wishes[module] - centre])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    slack = room - length(row, widths)
    shifts = [max(0, min(fmean(block), slack)) for block in blocks for _ in block]
    return {module: at + shift for module, at, shift in zip(row, packed, shifts, strict=True)}
