"""Markdown in which a project's own text stays text."""

import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from stillroom.core.text import one_line

_CODE_SPAN = re.compile(r"((?<!`)`[^`|]+`(?!`))")
_SPECIAL = re.compile(r"[\\`*_\[\]<>|#~&]")
# From `.stillroom/wiki/` back to the project's root.
_TO_ROOT = "../../"


def text(words: str) -> str:
    """One line in which only code spans keep their meaning."""
    pieces = _CODE_SPAN.split(one_line(words))
    pieces[::2] = [_SPECIAL.sub(r"\\\g<0>", piece) for piece in pieces[::2]]
    return "".join(pieces)


def code(words: str) -> str:
    """A code span, or plain text for what a span in a table cannot hold."""
    words = one_line(words)
    return _SPECIAL.sub(r"\\\g<0>", words) if {"`", "|"} & set(words) else f"`{words}`"


def file_link(label: str, path: str) -> str:
    """A link from a wiki page to a project-relative path. `label` is Markdown already."""
    return f"[{label}]({_TO_ROOT}{quote(path, errors='replace')})"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def blocks(*parts: str) -> str:
    """Paragraphs, of which the empty ones are left out."""
    return "\n\n".join(filter(None, parts))
