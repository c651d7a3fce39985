"""The command that brings in past chats."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from stillroom.cli.invocation import Invocation, command, dim, plain, warn
from stillroom.cli.progress import terminal_progress

if TYPE_CHECKING:
    from stillroom.workspace.memory.past_chats import Offer, Preview


@command("history")
@click.option("--import", "wants_import", is_flag=True, help="Import what the preview shows.")
@click.option(
    "--skip",
    "left_out",
    metavar="ID",
    multiple=True,
    help="With --import, leave this remark out, now and later. Can be repeated.",
)
def history(invocation: Invocation, wants_import: bool, left_out: tuple[str, ...]) -> None:
    """Preview what you taught Claude Code and Codex here, and import it."""
    from dataclasses import asdict

    if left_out and not wants_import:
        raise click.UsageError("--skip needs --import.")
    past_chats = invocation.workspace.past_chats
    with terminal_progress() as progress:
        preview = past_chats.preview(progress)
    for problem in preview.problems:
        warn(problem)

    data = {
        **asdict(preview.counts),
        "already_decided": preview.already_decided,
        "problems": preview.problems,
        "remarks": [_data(offer) for offer in preview.offers if offer.id not in left_out],
    }
    lines = list(_lines(preview, left_out))
    if wants_import:
        outcome = past_chats.bring_in(invocation.door, preview, left_out)
        for warning in outcome.warnings:
            warn(warning)
        data |= asdict(outcome)
        lines += invocation.outcome_lines(outcome, "Nothing new to import.")
    elif preview.offers:
        lines.append("Nothing was imported. Add --import, and --skip ID for any to leave out.")
    else:
        lines.append("Nothing new to import.")
    invocation.answer(data, lines)


def _data(offer: "Offer") -> dict[str, Any]:
    fields = {
        name: getattr(offer, name) for name in ("id", "text", "kind", "author", "is_known", "skill")
    }
    sightings = [{"source": each.source, "at": each.at} for each in offer.sightings]
    return {**fields, "sightings": sightings}


def _lines(preview: "Preview", left_out: tuple[str, ...]) -> Iterator[str]:
    from stillroom.core.text import counted

    for offer in preview.offers:
        if offer.id not in left_out:
            yield f"{dim(offer.id)}  {plain(offer.text)}"
            yield dim(f"{'':{len(offer.id)}}  {_origin(offer)}")
    counts = preview.counts
    if not counts.sessions and not counts.memory_files:
        places = " or ".join(map(str, preview.looked_in))
        yield plain(f"Found no sessions of this project in {places}.")
        return
    yield (
        f"Read {counted(counts.messages, 'message')} in {counted(counts.sessions, 'session')}, "
        f"and {counted(counts.memory_files, 'memory file')}. "
        f"Skipped {counted(counts.unknown_lines, 'unknown line')}."
    )
    if preview.already_decided:
        yield f"{counted(preview.already_decided, 'remark')} imported, skipped or forgotten before."


def _origin(offer: "Offer") -> str:
    first, *others = offer.sightings
    facts = [
        f"corrects the skill {offer.skill}" if offer.skill else offer.kind,
        first.at[:10],
        first.source + (f", and {len(others)} more" if others else ""),
        "written by an agent" if offer.author == "agent" else "",
        "already in memory" if offer.is_known else "",
    ]
    return " · ".join(filter(None, facts))


COMMANDS = (history,)
