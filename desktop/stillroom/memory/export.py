"""Memories as a Markdown page, for people to read."""

import re
from collections.abc import Iterator, Sequence

from stillroom.core.text import counted, one_line
from stillroom.memory.memory import Memory

_HEADINGS = {
    "decision": "Decisions",
    "preference": "Preferences",
    "fact": "Facts",
    "superseded": "Superseded",
    "forgotten": "Forgotten",
}
_MARKUP = re.compile(r"[\\`*\[\]<>|~&]|(?<!\w)_|_(?!\w)|^[#+=-]|(?<=\d)[.)](?= )")


def as_markdown(project_name: str, memories: Sequence[Memory]) -> str:
    lines = [f"# The memory of {_as_text(project_name)}"]
    for group, heading in _HEADINGS.items():
        members = [
            each for each in memories if group == (each.kind if each.is_active else each.state)
        ]
        if members:
            lines += ["", f"## {heading}", ""]
            lines += [line for memory in members for line in _item(memory)]
    return "\n".join(lines) + "\n"


def _item(memory: Memory) -> Iterator[str]:
    facts = (
        memory.id,
        memory.at[:10],
        memory.source,
        memory.is_unreviewed and "an agent's note, unreviewed",
        memory.is_pinned and "pinned",
        memory.is_global and "global",
        memory.repeats and f"repeated {counted(memory.repeats, 'time')}",
    )
    yield f"- {_as_text(memory.text)}"
    yield f"  - {_as_text(' · '.join(fact for fact in facts if fact))}"


def _as_text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
