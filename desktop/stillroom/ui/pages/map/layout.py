"""Where every module, link and layer is drawn."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log1p

from stillroom.core.progress import Progress
from stillroom.panorama.project_map import Link, Module, ProjectMap
from stillroom.ui.pages.map.outline import MOST_LINKS, closes, layers, main_links, principal, weight
from stillroom.ui.pages.map.routes import Box, Point, route
from stillroom.ui.pages.map.rows import centres, deal

# A module's name is set at a fixed size, so that its width is known without a font.
NAME_PIXELS = 13
_LETTER_WIDTH = 0.62 * NAME_PIXELS
_PADDING = 26
_NARROWEST, _WIDEST = 124, 240
_HEIGHT = 44
_PITCH = _HEIGHT + 38
_LAYER_GAP = 8
_LEAST_ROOM = 700
# Of the space that the picture has in a window of the usual shape.
_ASPECT = 1.2
# The names of more modules than this cannot be read at once, so the map opens on a few of them.
_MOST_AT_A_GLANCE = 60
_PRINCIPAL = 36


@dataclass(frozen=True)
class Curve:
    link: Link
    points: tuple[Point, ...]
    # From 0 to 1, which is the heaviest link.
    strength: float
    # Whether it is drawn while no module is selected.
    is_main: bool
    closes_cycle: bool


@dataclass(frozen=True)
class Band:
    """The ground under a layer. Tests, examples and tools have a band with no `layer`."""

    layer: int | None
    top: float
    bottom: float


@dataclass(frozen=True)
class Layout:
    # By module id, row after row and from left to right.
    boxes: Mapping[str, Box]
    curves: tuple[Curve, ...]
    bands: tuple[Band, ...]

    def beside(self, module_id: str, step: int, among: Iterable[str]) -> str:
        """The next module in reading order, or with a `step` of -1 the one before."""
        wanted = {module_id, *among}
        order = [each for each in self.boxes if each in wanted]
        return order[max(0, min(order.index(module_id) + step, len(order) - 1))]

    def beneath(self, module_id: str, step: int, among: Iterable[str]) -> str:
        """The nearest module in the next row down, or with a `step` of -1 up."""
        here = self.boxes[module_id]
        ahead = (self.boxes[each] for each in among if step * (self.boxes[each].row - here.row) > 0)
        nearest = min(ahead, key=lambda box: (step * box.row, abs(box.x - here.x)), default=here)
        return nearest.module.id


@dataclass(frozen=True)
class Atlas:
    """A map, and its layouts by scope, the narrowest first.

    The scopes are `principal`, which only a large project has, `product` and `everything`.
    """

    map: ProjectMap
    layouts: Mapping[str, Layout]


def make_atlas(project_map: ProjectMap, progress: Progress) -> Atlas:
    modules = project_map.modules
    product = [module for module in modules if module.is_product] or modules
    scopes = {"product": product, "everything": modules}
    if len(product) > _MOST_AT_A_GLANCE:
        scopes = {"principal": principal(product, project_map.links, _PRINCIPAL), **scopes}
    layouts: dict[str, Layout] = {}
    for scope, shown in scopes.items():
        progress("", len(layouts), len(scopes))
        layouts[scope] = lay_out(shown, project_map)
    return Atlas(project_map, layouts)


def around(module_id: str, whole: Layout, project_map: ProjectMap) -> Layout:
    """One module with only those of `whole` that it uses or is used by."""
    near = {module_id}
    near.update(link.target for link in project_map.uses(module_id))
    near.update(link.source for link in project_map.used_by(module_id))
    return lay_out([box.module for each, box in whole.boxes.items() if each in near], project_map)


def lay_out(modules: Sequence[Module], project_map: ProjectMap) -> Layout:
    by_id = {module.id: module for module in modules}
    links = [link for link in project_map.links if link.source in by_id and link.target in by_id]
    layered = layers(modules, links)
    widths = {module.id: _width(module.name) for module in modules}
    room = _best_room([members for _, members in layered], widths)

    rows: list[list[str]] = []
    heights: list[float] = []
    bands: list[Band] = []
    for layer, members in layered:
        top = bands[-1].bottom + _LAYER_GAP if bands else 0
        dealt = deal(members, widths, room)
        rows += dealt
        heights += [top + (number + 0.5) * _PITCH for number in range(len(dealt))]
        bands.append(Band(layer, top, top + len(dealt) * _PITCH))

    row_of = {module: number for number, row in enumerate(rows) for module in row}
    cycles = [set(each) for each in project_map.cycles if each not in project_map.folder_cycles]
    chosen = main_links(row_of, links, cycles)
    main = [link for link in links if link in chosen]
    drawn = set(sorted(main, key=weight, reverse=True)[:MOST_LINKS])
    x = centres(rows, main, widths, room)
    box_rows = [
        [
            Box(by_id[module], number, x[module], heights[number], widths[module], _HEIGHT)
            for module in sorted(row, key=lambda module: x[module])
        ]
        for number, row in enumerate(rows)
    ]
    boxes = {box.module.id: box for row in box_rows for box in row}
    heaviest = log1p(max([1, *map(weight, links)]))
    curves = []
    for link in links:
        closes_cycle = any(closes(cycle, link, row_of) for cycle in cycles)
        is_main = link in drawn or (closes_cycle and link in chosen)
        points = route(boxes[link.source], boxes[link.target], box_rows)
        curves.append(Curve(link, points, log1p(weight(link)) / heaviest, is_main, closes_cycle))
    return Layout(boxes, tuple(curves), tuple(bands))


def _best_room(layered: Sequence[Sequence[str]], widths: Mapping[str, float]) -> float:
    """The length of row at which the whole picture can be shown largest."""

    def span(room: float) -> float:
        rows = sum(len(deal(members, widths, room)) for members in layered)
        return max(room, _ASPECT * rows * _PITCH)

    return min((_LEAST_ROOM * 1.1**step for step in range(25)), key=span)


def _width(name: str) -> float:
    return max(_NARROWEST, min(len(name) * _LETTER_WIDTH + _PADDING, _WIDEST))
