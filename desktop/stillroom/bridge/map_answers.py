"""The project map in a few kilobytes. Each answer says what it left out."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from stillroom.panorama import wording
from stillroom.panorama.project_map import Callers, CallSite, Link, Neighbourhood, ProjectMap

MAX_CHARACTERS = 5000

_MAX_ROWS = 60
_MAX_USES = 2
_NEXT = "Only the heaviest links are shown. Pass `module` for all, with its symbols and Recipes."

Reply = tuple[str, dict[str, Any]]


def overview(drawn: ProjectMap) -> Reply:
    if not drawn.modules:
        return wording.NO_CODE, {"modules": [], "left_out": 0}
    return _fitted(lambda limit: _overview(drawn, limit))


def one_module(around: Neighbourhood) -> Reply:
    module = around.module
    lists: dict[str, list[Any]] = {
        "uses": [_link(link.target, link) for link in around.uses],
        "used_by": [_link(link.source, link) for link in around.used_by],
        "cycle": list(around.cycle),
        "symbols": list(map(asdict, module.symbols)),
        "recipes": list(module.recipes),
        "general_recipes": list(module.general_recipes),
    }
    return _fitted(
        lambda limit: (
            "\n".join(wording.neighbourhood_lines(around, limit)),
            asdict(module) | _cut(lists, limit),
        )
    )


def callers_of(callers: Callers) -> Reply:
    lists: dict[str, list[Any]] = {
        "definitions": list(map(asdict, callers.definitions)),
        "certain": list(map(_site, callers.certain)),
        "unresolved": list(map(_site, callers.unresolved)),
    }
    return _fitted(
        lambda limit: ("\n".join(wording.callers_lines(callers, limit)), _cut(lists, limit))
    )


def _overview(drawn: ProjectMap, limit: int) -> Reply:
    """Keeps the product before the rest, and of either the largest modules."""
    ranked = sorted(drawn.modules, key=lambda module: (not module.is_product, -module.lines))
    kept, left_out = {module.id for module in ranked[:limit]}, len(ranked[limit:])
    lines, rows = [wording.heading(drawn)], []
    for title, modules in wording.by_layer(drawn).items():
        if shown := [module for module in modules if module.id in kept]:
            lines.append(f"{title}:")
        for module in shown:
            links = drawn.uses(module.id) if module.is_product else ()
            uses = [link.target for link in links if not link.is_loose]
            note = f", uses {wording.listed(uses, _MAX_USES)}" if uses else ""
            lines.append(f"  {module.id}: {module.lines} lines{note}")
            rows.append({"id": module.id, "layer": module.layer, "uses": uses[:_MAX_USES]})
    if left_out:
        lines.append(f"{left_out} smaller modules are left out. Ask for one by its path.")
    return "\n".join([*lines, *wording.findings(drawn), _NEXT]), {
        "modules": rows,
        "cycles": [part for cycle in drawn.cycles if (part := sorted(kept.intersection(cycle)))],
        "gaps": [module.id for module in ranked[:limit] if module.is_gap],
        "calls": asdict(drawn.calls),
        "left_out": left_out,
        "note": _NEXT,
    }


def _fitted(reply: Callable[[int], Reply]) -> Reply:
    """The reply with the most rows to a list that fits in both its forms."""
    for limit in range(_MAX_ROWS, 0, -1):
        text, data = reply(limit)
        if max(len(text), len(json.dumps(data))) <= MAX_CHARACTERS:
            break
    return text, data


def _cut(lists: dict[str, list[Any]], limit: int) -> dict[str, Any]:
    left_out = sum(len(rows[limit:]) for rows in lists.values())
    return {**{name: rows[:limit] for name, rows in lists.items()}, "left_out": left_out}


def _link(other: str, link: Link) -> dict[str, Any]:
    return {"id": other, "imports": link.imports, "calls": link.calls}


def _site(site: CallSite) -> dict[str, Any]:
    return {"path": site.path, "line": site.line, "caller": site.caller}
