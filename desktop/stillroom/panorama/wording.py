"""The map in plain lines, for a terminal or an agent."""

from collections.abc import Iterator, Sequence

from stillroom.core.text import counted
from stillroom.panorama.links import heights_of
from stillroom.panorama.project_map import (
    CallCounts,
    Callers,
    CallSite,
    Link,
    Module,
    Neighbourhood,
    ProjectMap,
    Symbol,
)

NO_CODE = "There is no code here in a language that Stillroom reads."

_MAX_LISTED = 8


def heading(drawn: ProjectMap) -> str:
    files = sum(module.files for module in drawn.modules)
    lines = sum(module.lines for module in drawn.modules)
    return f"{counted(len(drawn.modules), 'module')}, {_size(files, lines)}."


def by_layer(drawn: ProjectMap) -> dict[str, list[Module]]:
    """The product from its top layer down, and then the rest. In a cycle, users come first."""
    groups: dict[str, list[Module]] = {}
    product = [module for module in drawn.modules if module.is_product]
    heights = heights_of(drawn.links)
    for module in sorted(product, key=lambda module: (-module.layer, -heights[module.id])):
        groups.setdefault(f"Layer {module.layer}", []).append(module)
    groups["Tests"] = [module for module in drawn.modules if module.is_test]
    groups["Examples and tools"] = [module for module in drawn.modules if module.is_auxiliary]
    return {title: modules for title, modules in groups.items() if modules}


def findings(drawn: ProjectMap) -> Iterator[str]:
    for cycle in drawn.cycles[:_MAX_LISTED]:
        note = ", between folders but not files" if cycle in drawn.folder_cycles else ""
        yield f"Cycle of {len(cycle)}{note}: {listed(cycle)}"
    if len(drawn.cycles) > _MAX_LISTED:
        yield f"{len(drawn.cycles) - _MAX_LISTED} more cycles are left out."
    gaps = sorted((each for each in drawn.modules if each.is_gap), key=lambda each: -each.lines)
    if gaps:
        yield f"No Recipe of their own: {listed([module.id for module in gaps])}"
    yield calls_line(drawn.calls)
    if drawn.partly_read:
        yield f"Read only in part: {listed(drawn.partly_read, 3)}"


def calls_line(calls: CallCounts) -> str:
    return (
        f"Calls: {calls.resolved:,} resolved, {calls.external:,} external, "
        f"{calls.unresolved:,} unresolved."
    )


def neighbourhood_lines(around: Neighbourhood, limit: int | None = None) -> Iterator[str]:
    module = around.module
    languages = ", ".join(module.languages)
    yield f"{module.id}: {languages}, {_size(module.files, module.lines)}, layer {module.layer}"
    if module.description:
        yield module.description
    if module.manifest:
        yield f"Package: {module.package or module.ecosystem} ({module.manifest})"
    if around.cycle:
        yield f"In a cycle with: {listed([each for each in around.cycle if each != module.id])}"
    yield from _section("Uses", [_link(each.target, each) for each in around.uses], limit)
    yield from _section("Used by", [_link(each.source, each) for each in around.used_by], limit)
    yield from _section("Most used", [_symbol(each) for each in module.symbols if each.uses], limit)
    titled = [f"{around.titles[each]} [{each}]" for each in module.recipes]
    yield from _section("Recipes", titled, limit)
    if module.is_gap:
        yield "No Recipe is particular to it, though it is sizeable or much used."
    if module.general_recipes:
        yield f"Project-wide Recipes that apply: {listed(module.general_recipes)}"


def callers_lines(callers: Callers, limit: int | None = None) -> Iterator[str]:
    is_shared = len(callers.definitions) > 1
    yield from _section("Defined", list(map(_symbol, callers.definitions)), limit)
    certain = [_site(site, names_target=is_shared) for site in callers.certain]
    yield from _section("Certain callers", certain, limit) if certain else ["No certain callers."]
    unresolved = [_site(site, names_target=False) for site in callers.unresolved]
    yield from _section(
        "Unresolved calls of that name, which may lead elsewhere", unresolved, limit
    )


def listed(names: Sequence[str], limit: int = _MAX_LISTED) -> str:
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def _section(title: str, lines: Sequence[str], limit: int | None) -> Iterator[str]:
    if lines:
        yield f"{title} ({len(lines)}):"
        yield from (f"  {line}" for line in lines[:limit])
    if limit is not None and len(lines) > limit:
        yield f"  {len(lines) - limit} more are left out."


def _size(files: int, lines: int) -> str:
    return f"{files:,} file{'s' * (files != 1)}, {lines:,} line{'s' * (lines != 1)}"


def _link(other: str, link: Link) -> str:
    counts = [counted(n, noun) for n, noun in ((link.imports, "import"), (link.calls, "call")) if n]
    note = f", in a cycle ({link.example})" if link.in_cycle else ", loose" if link.is_loose else ""
    return f"{other}: {', '.join(counts)}{note}"


def _symbol(symbol: Symbol) -> str:
    return f"{symbol.name} at {symbol.path}:{symbol.line}, {counted(symbol.uses, 'call')}"


def _site(site: CallSite, *, names_target: bool) -> str:
    caller = f" in {site.caller}" if site.caller else ""
    target = f" -> {site.target.path}:{site.target.line}" if site.target and names_target else ""
    return f"{site.path}:{site.line}{caller}: {site.written}{target}"
