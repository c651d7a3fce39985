"""A Recipe's state and health, as commands print them."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from stillroom.cli.invocation import bold, dim, plain
from stillroom.core.text import counted

if TYPE_CHECKING:
    from stillroom.evolution.health import Standing
    from stillroom.recipes.recipe import Recipe
    from stillroom.workspace.health.health import Detail
    from stillroom.workspace.health.history import Week

_BARS = "▁▂▃▄▅▆▇█"
_MOST_EVENTS = 5


def standing_json(standing: "Standing") -> dict[str, Any]:
    health = asdict(standing)
    return {"state": health.pop("state"), "cards": health.pop("cards"), "health": health}


def detail_json(detail: "Detail") -> dict[str, Any]:
    fields = asdict(detail)
    del fields["standing"]
    return standing_json(detail.standing) | fields


def summary_lines(recipe: "Recipe", standing: "Standing") -> Iterator[str]:
    """One line, and a second that says why if it is not healthy."""
    if not recipe.is_active:
        yield f"{plain(recipe.title)}  {dim(f'{recipe.id} (retired)')}"
        return
    facts = f"{recipe.id} ({standing.state}, health {standing.score})"
    yield f"{plain(recipe.title)}  {dim(facts)}"
    if standing.band != "healthy":
        yield f"  {plain(standing.reasons[0])}"


def detail_lines(detail: "Detail") -> Iterator[str]:
    standing = detail.standing
    parts = ", ".join(f"{name} {score}" for name, score in standing.parts.items())
    yield ""
    yield f"{bold('State')}    {standing.state}"
    yield f"{bold('Health')}   {standing.score}, {standing.band}  {dim(parts)}"
    yield from (f"  {plain(reason)}" for reason in standing.reasons)
    if standing.cards:
        yield f"{bold('Cards')}    {', '.join(standing.cards)}"
    if use := _use(detail.use):
        yield f"{bold('Use')}      {use}"
    if detail.relations:
        yield bold("Relations")
    for link in detail.relations:
        note = link.why if link.title else "There is no such Recipe."
        line = f"  {link.kind.replace('_', ' ')}: {plain(link.id)}"
        yield f"{line}  {dim(note)}" if note else line
    if detail.history:
        yield bold("History")
    for event in detail.history[:_MOST_EVENTS]:
        source = f"commit {event.commit}" if event.commit else f"operation {event.operation}"
        note = f"{source}, undone" if event.undone else source
        yield f"  {event.at[:10]}  {plain(event.summary)}  {dim(note)}"


def _use(weeks: Sequence["Week"]) -> str:
    counts = [week.recalls + week.violations for week in weeks]
    if not any(counts):
        return ""
    bars = "".join(_BARS[round(count / max(counts) * (len(_BARS) - 1))] for count in counts)
    return f"{bars}  {counted(sum(counts), 'time')} in {len(weeks)} weeks"
