import random
import subprocess
import sys
from itertools import combinations, pairwise

import pytest

from stillroom.panorama.project_map import CallCounts, Link, Module, ProjectMap
from stillroom.ui.pages.map.layout import lay_out
from stillroom.ui.pages.map.rows import crossings


def laid_out(layers, links, cycles=()):
    modules = tuple(Module(name, name, layer=layer) for name, layer in layers.items())
    return lay_out(modules, ProjectMap(modules, tuple(links), cycles, CallCounts()))


def main_links(layout):
    return {(curve.link.source, curve.link.target) for curve in layout.curves if curve.is_main}


def monorepo(count):
    chance = random.Random(count)
    layers = {f"package-{'x' * chance.randrange(20)}{n}": chance.randrange(6) for n in range(count)}
    pairs = {tuple(chance.sample(list(layers), 2)) for _ in range(12 * count)}
    links = [
        Link(source, target, chance.randrange(1, 50))
        for source, target in sorted(pairs)
        if layers[source] > layers[target]
    ]
    return layers, links


def test_the_layout_needs_no_qt():
    code = "import sys, stillroom.ui.pages.map.layout; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_links_that_need_not_cross_do_not():
    layers = {"a": 1, "b": 1, "c": 1, "x": 0, "y": 0, "z": 0}
    links = [Link("a", "z", 1), Link("b", "x", 1), Link("c", "y", 1)]
    rows = {name: -layer for name, layer in layers.items()}
    assert crossings(links, {"a": 0, "b": 1, "c": 2, "x": 0, "y": 1, "z": 2}, rows) == 2

    boxes = laid_out(layers, links).boxes
    assert crossings(links, {name: box.x for name, box in boxes.items()}, rows) == 0


def test_a_link_that_a_longer_way_implies_waits_for_a_selection():
    layers = {"a": 4, "b": 3, "c": 2, "d": 1, "e": 0}
    layout = laid_out(layers, [Link(*pair, 1) for pair in combinations(layers, 2)])

    assert main_links(layout) == set(pairwise(layers))
    assert len(layout.curves) == 10


def test_a_module_with_only_a_loose_link_does_not_look_unconnected():
    layout = laid_out({"a": 0, "b": 0}, [Link("a", "b", 1, is_loose=True)])
    assert main_links(layout) == {("a", "b")}


def test_a_large_cycle_is_spread_out_and_the_link_that_closes_it_is_marked():
    names = [f"module-{n:02}" for n in range(20)]
    links = [Link(user, used, 9, in_cycle=True) for user, used in combinations(names, 2)]
    back = Link(names[-1], names[0], 1, in_cycle=True)
    layout = laid_out(dict.fromkeys(names, 0), [*links, back], (tuple(names),))

    rows = [layout.boxes[name].row for name in names]
    assert rows == sorted(rows)
    assert rows[-1] > 1
    assert [curve.closes_cycle for curve in layout.curves if curve.link == back] == [True]


@pytest.mark.parametrize("count", [2, 40, 300])
def test_a_monorepo_stays_readable(count):
    layers, links = monorepo(count)
    layout = laid_out(layers, links)
    boxes = list(layout.boxes.values())

    assert layout == laid_out(layers, links)
    assert layout.boxes.keys() == layers.keys()
    assert all(one.right < next_.left for one, next_ in pairwise(boxes) if one.row == next_.row)
    assert all(layout.boxes[link.source].y < layout.boxes[link.target].y for link in links)
    assert len(main_links(layout)) <= min(2 * count, 70)
    width = max(box.right for box in boxes) - min(box.left for box in boxes)
    assert 0.5 < width / layout.bands[-1].bottom < 2


def test_no_link_passes_behind_a_module():
    layout = laid_out(*monorepo(60))
    for curve in layout.curves:
        for x, y in curve.points[3:-1:3]:
            hiding = [
                box
                for box in layout.boxes.values()
                if box.left <= x <= box.right and abs(y - box.y) <= box.height / 2
            ]
            assert hiding == []
