"""The architecture as a Mermaid flowchart."""

import re
from collections import defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter

from stillroom.panorama.links import heights_of
from stillroom.panorama.project_map import Link, Module

# More than this, and the picture is a hairball.
MAX_MODULES = 30
MAX_ARROWS = 60
_MAX_BACK_ARROWS = 8


def flowchart(modules: Sequence[Module], links: Sequence[Link]) -> str:
    """The largest modules, the links that no others imply, and the busiest that close a cycle."""
    largest = {m.id for m in sorted(modules, key=lambda m: (-m.files, m.id))[:MAX_MODULES]}
    shown = [module for module in modules if module.id in largest]
    nodes = {module.id: f"m{number}" for number, module in enumerate(shown)}
    between = [link for link in links if {link.source, link.target} <= largest]
    heights = heights_of(between)
    back = [
        link
        for link in between
        if link.in_cycle
        and (heights[link.source], link.source) < (heights[link.target], link.target)
    ]
    direct = _direct([link for link in between if link not in back])
    arrows = _busiest(back, _MAX_BACK_ARROWS)
    arrows |= _busiest(direct, MAX_ARROWS - len(arrows))
    lines = [
        "flowchart TD",
        *(f'    {nodes[module.id]}["{_label(module.name)}"]' for module in shown),
        *(
            f"    {nodes[link.source]} {'-.->' if link in back else '-->'} {nodes[link.target]}"
            for link in between
            if link in arrows
        ),
    ]
    return "\n".join(["```mermaid", *lines, "```"])


def _direct(links: Sequence[Link]) -> list[Link]:
    """Of links that make no cycle, those for which there is no longer way."""
    targets: dict[str, set[str]] = defaultdict(set)
    for link in links:
        targets[link.source].add(link.target)
    further: dict[str, set[str]] = {}
    for module in TopologicalSorter(targets).static_order():
        further[module] = set().union(*(targets[step] | further[step] for step in targets[module]))
    return [link for link in links if link.target not in further[link.source]]


def _busiest(links: Sequence[Link], count: int) -> set[Link]:
    return set(sorted(links, key=lambda link: -link.imports)[:count])


def _label(name: str) -> str:
    """Mermaid reads `#35;` as a character, and nothing else in such a label as syntax."""
    return re.sub(r"[^\w ./@-]", lambda match: f"#{ord(match[0])};", name)
