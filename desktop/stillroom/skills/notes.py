"""Corrections as notes under a heading of their own: the form that needs no model."""

import re
from collections.abc import Sequence

from stillroom.core.formats.front_matter import split
from stillroom.core.formats.rewriting import rewrite
from stillroom.core.text import one_line
from stillroom.skills.markdown import headings, unclosed_fence

HEADING = "Corrections"

_PREFACE = "Where these differ from the rest of this skill, follow these."
_OPENS_A_BLOCK = re.compile(r"^(?=[#>]|[-+*] |```|~~~|<)")


def with_notes(text: str, corrections: Sequence[str]) -> str:
    """The text of a `SKILL.md`, with one list item added for each correction."""
    body = split(text).body.strip("\n").rstrip()
    if fence := unclosed_fence(body):
        body += f"\n{fence[1]}"
    items = ["- " + _OPENS_A_BLOCK.sub(r"\\", one_line(each)) for each in corrections]
    lines = body.split("\n")
    if (end := _end_of_notes(body)) is None:
        lines += ["", f"## {HEADING}", "", _PREFACE, "", *items]
    else:
        lines[end:end] = items if lines[end - 1].startswith(("- ", "  ")) else ["", *items]
    return rewrite(text, {}, "\n".join(lines).lstrip("\n"))


def _end_of_notes(body: str) -> int | None:
    """The number of lines up to the last of our section, if there is one."""
    found = headings(body)
    ours = next((each for each in found if each.text.casefold() == HEADING.casefold()), None)
    if ours is None:
        return None
    following = next((each.line for each in found if each.line > ours.line), None)
    return "\n".join(body.split("\n")[:following]).rstrip().count("\n") + 1
