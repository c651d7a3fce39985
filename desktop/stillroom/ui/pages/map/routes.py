"""Leads each link from its module to the other through the gaps, and never behind a third."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, tanh

from stillroom.panorama.project_map import Module

Point = tuple[float, float]

_CLEARANCE = 12.0
_DIP = 22.0


@dataclass(frozen=True)
class Box:
    """Where a module is drawn. `x` and `y` are its centre."""

    module: Module
    row: int
    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2


def route(source: Box, target: Box, rows: Sequence[Sequence[Box]]) -> tuple[Point, ...]:
    """A start, and then three points for each cubic curve. Each row runs from left to right."""
    if source.row == target.row:
        # One way passes under the row and the other over it, so that a pair does not coincide.
        side = 1 if source.x < target.x else -1
        start, end = _port(source, target.x, side), _port(target, source.x, side)
        dip = start[1] + side * _DIP
        return start, (start[0], dip), (end[0], dip), end

    step = 1 if source.row < target.row else -1
    passed: list[Point] = []
    x = (source.x + target.x) / 2
    for number in range(source.row + step, target.row, step):
        row = rows[number]
        # It runs straight for as long as it can, and gives way towards its target.
        if _free_place(row, x) != x:
            x = _free_place(row, (2 * x + target.x) / 3)
        reach = step * row[0].height / 2
        passed += [(x, row[0].y - reach), (x, row[0].y + reach)]
    start = _port(source, passed[0][0] if passed else target.x, step)
    end = _port(target, passed[-1][0] if passed else source.x, -step)
    points = [start]
    for (x1, y1), (x2, y2) in pairwise([start, *passed, end]):
        middle = (y1 + y2) / 2
        points += [(x1, middle), (x2, middle), (x2, y2)]
    return tuple(points)


def _port(box: Box, towards: float, side: int) -> Point:
    """On the lower edge for a `side` of 1. Links fan out along it by where they are heading."""
    lean = tanh((towards - box.x) / (2 * box.width))
    return box.x + 0.42 * box.width * lean, box.y + side * box.height / 2


def _free_place(row: Sequence[Box], wish: float) -> float:
    lefts = [-inf, *(box.right + _CLEARANCE for box in row)]
    rights = [*(box.left - _CLEARANCE for box in row), inf]
    places = (max(left, min(wish, right)) for left, right in zip(lefts, rights, strict=True))
    return min(places, key=lambda place: abs(place - wish))
