"""Splits off the folders whose grouping alone would put modules in a cycle.

Go forbids cycles, yet one `internal/` that holds both the lowest and the highest package would tie
the whole project into a knot, and leave it a single layer.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from stillroom.panorama.files import folders_above
from stillroom.panorama.links import knots
from stillroom.panorama.project_map import ROOT, Link

# Past this, the added modules would cost the reader more than the cycle does.
_MAX_SPLITS = 20
_MAX_FOLDERS = 500


def folders_to_split(
    modules: Collection[str], cycles: Iterable[Sequence[str]], links: Iterable[Link]
) -> set[str]:
    """`links` join single folders. A cycle that no few splits would end is left whole."""
    firm = [(link.source, link.target) for link in links if not link.is_loose]
    splits: set[str] = set()
    for cycle in cycles:
        inner = [pair for pair in firm if all(_owner(end, modules) in cycle for end in pair)]
        needed = _needed(set(cycle), inner)
        if len(splits | needed) <= _MAX_SPLITS:
            splits |= needed
    return splits


def _needed(cycle: set[str], pairs: Sequence[tuple[str, str]]) -> set[str]:
    """Starts with every folder apart, and gives those that cannot be put back."""
    # A folder with no code of its own can still hold several that go together.
    apart = {
        folder
        for end in set().union(*pairs)
        for folder in takewhile(lambda each: each and each not in cycle, (end, *folders_above(end)))
    }
    if len(apart) > _MAX_FOLDERS or _is_tangled(cycle | apart, pairs):
        return set()
    # Whichever folder goes back first settles whether its module stands low or high. So both the
    # most used and those that use most get their turn.
    counts = (Counter(target for _, target in pairs), Counter(source for source, _ in pairs))
    homes = cycle | apart
    for module in sorted(cycle):
        own = [folder for folder in apart if _owner(folder, cycle) == module]
        orders = (
            sorted(own, key=lambda folder: (-folder.count("/"), -count[folder], folder))
            for count in counts
        )
        homes = min([_put_back(order, homes, pairs) for order in orders], key=len)
    return homes - cycle


def _put_back(
    folders: Sequence[str], homes: set[str], pairs: Sequence[tuple[str, str]]
) -> set[str]:
    """The homes that are left once each folder that brings no cycle back has rejoined its own."""
    for folder in folders:
        if not _is_tangled(homes - {folder}, pairs):
            homes = homes - {folder}
    return homes


def _is_tangled(modules: Collection[str], pairs: Sequence[tuple[str, str]]) -> bool:
    owners = {folder: _owner(folder, modules) for folder in set().union(*pairs)}
    return bool(knots({(owners[source], owners[target]) for source, target in pairs}))


def _owner(folder: str, modules: Collection[str]) -> str:
    return next((place for place in (folder, *folders_above(folder)) if place in modules), ROOT)
