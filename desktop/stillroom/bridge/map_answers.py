"""The project map in a few kilobytes. Each answer says what it left out."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

from stillroom.panorama import wording
from stillroom.panorama.project_map import Callers, CallSite, Link, Neighbourhood, ProjectMap

MAX_CHARACTERS = 4000

_MAX_ROWS = 60
_MAX_USES = 3
_NEXT = "A layer uses only lower ones. Pass `module` for its links, symbols and Recipes."

Reply = tuple[str, dict[str, Any]]


def overview(drawn: ProjectMap) -> Reply:
    """The product before the rest, and of either the largest modules."""
    if not drawn.modules:
        return wording.NO_CODE, {"modules": [], "left_out": 0}
    ranked = sorted(drawn.modules, key=lambda module: (not module.is_product, -module.lines))
    names = {module.id: module.name for module in drawn.modules}

    def lines(limit: int) -> Iterable[str]:
        yield wording.heading(drawn)
        for title, modules in wording.by_layer(drawn).items():
            if shown := [module for module in modules if module in ranked[:limit]]:
                yield f"{title}:"
            for module in shown:
                uses = [names[link.target] for link in drawn.uses(module.id) if not link.is_loose]
                note = f", uses {wording.listed(uses, _MAX_USES)}" if uses else ""
                yield f"  {module.id}: {module.lines} lines{note if module.is_product else ''}"
        if len(ranked) > limit:
            yield f"{len(ranked) - limit} smaller modules are left out. Ask for one by its path."
        yield from wording.findings(drawn)
        yield _NEXT

    text, limit = _fitted(lines)
    kept = [module for module in drawn.modules if module in ranked[:limit]]
    ids = {module.id for module in kept}
    return text, {
        "modules": [{"id": each.id, "layer": each.layer, "lines": each.lines} for each in kept],
        "cycles": [part for cycle in drawn.cycles if (part := sorted(ids.intersection(cycle)))],
        "gaps": [module.id for module in kept if module.is_gap],
        "calls": asdict(drawn.calls),
        "left_out": len(ranked) - len(kept),
    }


def one_module(around: Neighbourhood) -> Reply:
    text, limit = _fitted(lambda limit: wording.neighbourhood_lines(around, limit))
    module = around.module
    lists: dict[str, list[Any]] = {
        "uses": [_link(link.target, link) for link in around.uses],
        "used_by": [_link(link.source, link) for link in around.used_by],
        "cycle": list(around.cycle),
        "symbols": list(map(asdict, module.symbols)),
        "recipes": list(module.recipes),
        "general_recipes": list(module.general_recipes),
    }
    return text, {**asdict(module), **_cut(lists, limit)}


def callers_of(callers: Callers) -> Reply:
    text, limit = _fitted(lambda limit: wording.callers_lines(callers, limit))
    lists: dict[str, list[Any]] = {
        "definitions": list(map(asdict, callers.definitions)),
        "certain": list(map(_site, callers.certain)),
        "unresolved": list(map(_site, callers.unresolved)),
    }
    return text, _cut(lists, limit)


def _fitted(lines: Callable[[int], Iterable[str]]) -> tuple[str, int]:
    """The text with the most rows to a list that fits, and that number."""
    for limit in range(_MAX_ROWS, 0, -1):
        text = "\n".join(lines(limit))
        if len(text) <= MAX_CHARACTERS:
            break
    return text, limit


def _cut(lists: dict[str, list[Any]], limit: int) -> dict[str, Any]:
    left_out = sum(len(rows[limit:]) for rows in lists.values())
    return {**{name: rows[:limit] for name, rows in lists.items()}, "left_out": left_out}


def _link(other: str, link: Link) -> dict[str, Any]:
    return {"id": other, "imports": link.imports, "calls": link.calls}


def _site(site: CallSite) -> dict[str, Any]:
    return {"path": site.path, "line": site.line, "caller": site.caller}
