"""The architecture as a Mermaid flowchart."""

import re
from collections.abc import Sequence

from stillroom.panorama.project_map import Link, Module

# More than this, and the picture is a hairball.
MAX_MODULES = 30
MAX_ARROWS = 60


def flowchart(modules: Sequence[Module], links: Sequence[Link]) -> str:
    """The largest modules. A link that two others imply is left out, unless it is in a cycle."""
    largest = {m.id for m in sorted(modules, key=lambda m: (-m.files, m.id))[:MAX_MODULES]}
    shown = [module for module in modules if module.id in largest]
    nodes = {module.id: f"m{number}" for number, module in enumerate(shown)}
    arrows = _direct([link for link in links if {link.source, link.target} <= largest])
    busiest = set(sorted(arrows, key=lambda link: -link.imports)[:MAX_ARROWS])
    lines = [
        "flowchart TD",
        *(f'    {nodes[module.id]}["{_label(module.name)}"]' for module in shown),
        *(
            f"    {nodes[link.source]} {'-.->' if link.in_cycle else '-->'} {nodes[link.target]}"
            for link in arrows
            if link in busiest
        ),
    ]
    return "\n".join(["```mermaid", *lines, "```"])


def _direct(links: Sequence[Link]) -> list[Link]:
    targets: dict[str, set[str]] = {}
    for link in links:
        if not link.in_cycle:
            targets.setdefault(link.source, set()).add(link.target)
    return [
        link
        for link in links
        if link.in_cycle
        or not any(link.target in targets.get(step, ()) for step in targets[link.source])
    ]


def _label(name: str) -> str:
    """Mermaid reads `#35;` as a character, and nothing else in such a label as syntax."""
    return re.sub(r"[^\w ./@-]", lambda match: f"#{ord(match[0])};", name)
