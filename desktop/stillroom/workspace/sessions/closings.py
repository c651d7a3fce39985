"""What an agent gives `finish`, with the ids in it spelled as Stillroom spells them."""

import re
from collections.abc import Mapping
from typing import Any

from stillroom.workspace.knowledge.shelf import Shelf
from stillroom.workspace.sessions.conversing import Closing

_VERDICTS = ("used", "helped", "wrong", "edited")
_FAULTS = ("wrong", "edited")
_ID_AND_REMARK = re.compile(r"(.+?)(?:: |：| [-–—] | \()(.+)", re.DOTALL)


def closing_of(given: Mapping[str, Any], shelf: Shelf) -> Closing:
    """Agents also put their reason into a list of ids, as in "release: it should use pnpm"."""
    skills = {skill.id for skill in shelf.skills}
    ids: dict[str, list[str]] = {verdict: [] for verdict in _VERDICTS}
    complaints = []
    for verdict in _VERDICTS:
        for text in given[verdict]:
            entry_id, remark = shelf.id_for(text), text
            if (parts := _ID_AND_REMARK.fullmatch(text)) and shelf.id_for(parts[1]) in skills:
                entry_id = shelf.id_for(parts[1])
                reason = parts[2].removesuffix(")") if text[parts.end(1) + 1] == "(" else parts[2]
                remark = f"{entry_id}: {reason}"
            elif entry_id in skills or (text.isascii() and " " not in text.strip()):
                remark = ""
            ids[verdict].append(entry_id)
            if remark and verdict in _FAULTS:
                complaints.append(remark)
    return Closing(**{**given, **ids, "complaints": complaints})
