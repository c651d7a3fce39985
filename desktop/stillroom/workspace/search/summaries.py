"""Search results in the words and shapes that the command line and MCP both give."""

from typing import Any

from stillroom.memory.memory import Memory
from stillroom.workspace.search.results import Hit, Why


def hit_json(hit: Hit) -> dict[str, Any]:
    data = {"id": hit.id, "title": hit.title, "score": hit.score, "kind": hit.kind}
    if isinstance(hit.entry, Memory):
        data |= {"at": hit.entry.at[: len("YYYY-MM-DD")], "unreviewed": hit.entry.is_unreviewed}
    return data


def why_summary(why: Why) -> str:
    parts = []
    if why.by_words:
        parts.append(f"keywords {why.by_words:.0%}: {', '.join(why.words) or 'in nearby turns'}")
    if why.by_meaning is not None:
        parts.append(f"meaning {why.by_meaning:.0%}")
    parts += [f"{nudge.reason.replace('_', ' ')} {nudge.amount:+.1%}" for nudge in why.nudges]
    return "; ".join(parts)
