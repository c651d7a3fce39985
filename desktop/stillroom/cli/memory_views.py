"""The `memory` commands that only look."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli.history import local_time
from stillroom.cli.invocation import Invocation, bold, command, dim, plain

if TYPE_CHECKING:
    from stillroom.memory.memory import Memory
    from stillroom.workspace.memory.browsing import Detail, Listed

KINDS = ("fact", "preference", "decision")
STATES = ("active", "superseded", "forgotten")
MARKS = ("pinned", "global", "unreviewed", "stale", "faded", "needs_revision")

_FIRST_PAGE = 50
_LONGEST_LINE = 160


@command("list")
@click.argument("words", metavar="[QUERY]", nargs=-1)
@click.option("--limit", type=click.IntRange(min=1), help=f"{_FIRST_PAGE}, or with --json all.")
@click.option("--all", "every_state", is_flag=True, help="Superseded and forgotten ones too.")
@click.option("--state", type=click.Choice(STATES))
@click.option("--kind", type=click.Choice(KINDS))
@click.option("--by", "author", type=click.Choice(["person", "agent"]))
@click.option("--only", "marks", type=click.Choice(MARKS), multiple=True)
def list_memories(
    invocation: Invocation,
    words: tuple[str, ...],
    limit: int | None,
    every_state: bool,
    state: str | None,
    kind: str | None,
    author: str | None,
    marks: tuple[str, ...],
) -> None:
    """List memories, the newest first, or those that match a query."""
    from stillroom.workspace.memory.browsing import Filter

    state = state or ("" if every_state else "active")
    wanted = Filter(" ".join(words), state, kind or "", author or "", frozenset(marks))
    limit = limit or (None if invocation.wants_json else _FIRST_PAGE)
    listing = invocation.workspace.memories.browsing.listing(wanted, limit)

    def lines() -> Iterator[str]:
        yield from map(_line, listing.items)
        if listing.total > len(listing.items):
            yield dim(f"These are {len(listing.items)} of {listing.total}. --limit lists more.")
        elif not listing.total:
            is_plain = wanted == Filter()
            yield dim("No memories yet. Try `stillroom memory add`." if is_plain else "None match.")

    invocation.answer([_listed_json(item) for item in listing.items], lines())


@command("show")
@click.argument("memory_id", metavar="ID")
def show(invocation: Invocation, memory_id: str) -> None:
    """Print a memory, with where it came from and how it has been used."""
    detail = invocation.workspace.memories.browsing.detail(memory_id)
    data = {
        **_listed_json(detail.listed),
        "confidence": round(detail.trail.confidence, 3),
        "sightings": [vars(sighting) for sighting in detail.trail.sightings],
        "recalled": [vars(recall) for recall in detail.use_log.latest],
        "feedback": [vars(feedback) for feedback in detail.use_log.feedback],
        "supersedes": [memory.id for memory in detail.supersedes],
        "superseded_by": [memory.id for memory in detail.superseded_by],
        "recipe": detail.recipe and detail.recipe.id,
    }
    invocation.answer(data, _detail_lines(detail))


def memory_json(memory: "Memory") -> dict[str, Any]:
    return dict(vars(memory))


def _listed_json(item: "Listed") -> dict[str, Any]:
    return (
        memory_json(item.memory) | vars(item.use) | {"marks": item.marks, "missing": item.missing}
    )


def _facts(item: "Listed") -> str:
    memory = item.memory
    state = () if memory.is_active else (memory.state,)
    return " · ".join((memory.kind, *state, *item.marks, memory.at[:10])).replace("_", " ")


def _line(item: "Listed") -> str:
    from stillroom.core.text import one_line

    text = one_line(item.memory.text)
    text = text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"
    return f"{click.style(plain(item.memory.id), fg='cyan')}  {plain(text)}  {dim(_facts(item))}"


def _detail_lines(detail: "Detail") -> Iterator[str]:
    memory, use = detail.listed.memory, detail.listed.use
    yield bold(memory.text)
    yield dim(f"{memory.id} · {_facts(detail.listed)} · from {memory.source}")
    yield dim(
        f"confidence {detail.trail.confidence:.2f} · importance {use.importance:+g} · "
        f"recalls {use.recalls}"
    )
    sections = {
        "Said": [
            f"{local_time(seen.at)}  {seen.source}  {seen.conversation}  {seen.wording}"
            for seen in detail.trail.sightings
        ],
        "Recalled": [f"{local_time(recall.at)}  {recall.by}" for recall in detail.use_log.latest],
        "Feedback": [f"{local_time(said.at)}  {said.verdict}" for said in detail.use_log.feedback],
        "Supersedes": [f"{old.id}  {old.text}" for old in detail.supersedes],
        "Superseded by": [f"{new.id}  {new.text}" for new in detail.superseded_by],
        "Cites files that are gone": list(detail.listed.missing),
        "Is the Recipe": [detail.recipe.path] if detail.recipe else [],
    }
    for heading, lines in sections.items():
        if lines:
            yield from ("", heading, *(plain(f"  {line}".rstrip()) for line in lines))


COMMANDS = (list_memories, show)
