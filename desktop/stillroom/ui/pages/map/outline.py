"""Puts modules in order from top to bottom, and picks the few links that give their outline."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby

from stillroom.panorama.project_map import Link, Module

# With no more links than this for each module, a picture can show them all.
_SPARSE = 1.3
# Up to this many modules, each shows its two heaviest links rather than one.
_FEW_MODULES = 24
_MOST_IN_ONE_CYCLE = 4
# More are a thicket, however many modules they join.
MOST_LINKS = 70


def weight(link: Link) -> int:
    return link.imports + link.calls


def principal(modules: Sequence[Module], links: Iterable[Link], count: int) -> list[Module]:
    """Those that are both large and linked to many others."""
    ids = {module.id for module in modules}
    pairs = [(link.source, link.target) for link in links]
    degree = Counter(end for pair in pairs if ids.issuperset(pair) for end in pair)
    return sorted(modules, key=lambda each: -(1 + degree[each.id]) * (1 + each.lines) ** 0.5)[
        :count
    ]


def layers(modules: Sequence[Module], links: Sequence[Link]) -> list[tuple[int | None, list[str]]]:
    """The ids in each layer, from the top. What is not the product comes first, in no layer."""
    ranked = sorted(modules, key=lambda each: (each.is_product, -each.layer, each.id))
    grouped = groupby(ranked, key=lambda each: each.layer if each.is_product else None)
    return [
        (layer, _users_first([each.id for each in members], links)) for layer, members in grouped
    ]


def main_links(
    row_of: Mapping[str, int], links: Sequence[Link], cycles: Iterable[Collection[str]]
) -> set[Link]:
    """Each module's heaviest links that no longer way down implies, and those that close cycles."""
    firm = sorted((link for link in links if not link.is_loose), key=weight, reverse=True)
    if len(firm) <= _SPARSE * len(row_of):
        chosen = set(firm)
    else:
        direct = _not_implied(row_of, firm)
        chosen = set(_first_of_each(direct, "source", 2 if len(row_of) <= _FEW_MODULES else 1))
        chosen.update(_first_of_each(direct, "target", 1))
    for cycle in cycles:
        chosen.update([link for link in firm if closes(cycle, link, row_of)][:_MOST_IN_ONE_CYCLE])
    # No module may look unconnected when it is not.
    joined = {end for link in chosen for end in (link.source, link.target)}
    for link in sorted(links, key=weight, reverse=True):
        if not joined.issuperset((link.source, link.target)):
            joined.update((link.source, link.target))
            chosen.add(link)
    return chosen


def closes(cycle: Collection[str], link: Link, row_of: Mapping[str, int]) -> bool:
    """Whether a link of the cycle fails to lead down."""
    is_inside = link.in_cycle and link.source in cycle
    return is_inside and row_of[link.source] >= row_of[link.target]


def _users_first(members: Sequence[str], links: Sequence[Link]) -> list[str]:
    """A cycle shares one layer. Taking its greatest users first leaves few links pointing up."""
    balance = dict.fromkeys(members, 0.0)
    pulls: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for link in links:
        if link.source in balance and link.target in balance and not link.is_loose:
            # The root keeps one much-used link from outweighing many others.
            pull = weight(link) ** 0.5
            for module, other, signed in (
                (link.source, link.target, pull),
                (link.target, link.source, -pull),
            ):
                balance[module] += signed
                pulls[module].append((other, signed))
    top: list[str] = []
    bottom: list[str] = []
    while balance:
        taken = max(balance, key=lambda module: abs(balance[module]))
        (top if balance.pop(taken) >= 0 else bottom).append(taken)
        for other, signed in pulls[taken]:
            if other in balance:
                balance[other] += signed
    return top + bottom[::-1]


def _not_implied(row_of: Mapping[str, int], links: Sequence[Link]) -> list[Link]:
    """The transitive reduction of the links that lead down."""
    down = [link for link in links if row_of[link.source] < row_of[link.target]]
    targets: dict[str, set[str]] = defaultdict(set)
    for link in down:
        targets[link.source].add(link.target)
    beyond: dict[str, set[str]] = {}
    for module in sorted(row_of, key=lambda module: -row_of[module]):
        beyond[module] = set().union(*(targets[each] | beyond[each] for each in targets[module]))
    return [link for link in down if link.target not in beyond[link.source]]


def _first_of_each(links: Iterable[Link], end: str, most: int) -> Iterable[Link]:
    seen: Counter[str] = Counter()
    for link in links:
        seen[getattr(link, end)] += 1
        if seen[getattr(link, end)] <= most:
            yield link
