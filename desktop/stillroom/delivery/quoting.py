"""Keeping a Recipe's text as text in a rule file: no marker, no HTML and no `@import`."""

import re

_MARKER = re.compile(r"(stillroom):(?=begin|end|generated)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# A code span, or a word that an IDE would import unless it becomes one. An address is neither.
_CODE = re.compile(
    r"(?<!`)(?P<ticks>`++).+?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<mention>(?<![A-Za-z0-9])@(?:[^\s`]*[^\s`.,;:])?)"
)
# What opens code, HTML or a link's address, and backslashes that would undo our escapes.
_ACTIVE = re.compile(r"`|<(?=\S)|(?<=\])\(|\\(?=\\*(?:[`<(]|$))")


def inline(text: str) -> str:
    """Markdown on one line, with its code spans kept and nothing left open."""
    text = " ".join(_defused(text).split())
    written, position = "", 0
    for match in _CODE.finditer(text):
        prose = _ACTIVE.sub(r"\\\g<0>", text[position : match.start()])
        # A backtick that touches a URL or another code span would be read as part of it.
        touches = re.search(r"[\w`]\S*\Z", prose.rpartition(" ")[2]) or (written and not prose)
        written += prose + (" " if touches else "")
        written += code(match[0]) if match["mention"] else match[0]
        position = match.end()
    return written + _ACTIVE.sub(r"\\\g<0>", text[position:])


def code(text: str) -> str:
    """Any text as one code span."""
    text = " ".join(_defused(text).split())
    ticks = "`" * (_longest_run_of_ticks(text) + 1)
    return f"{ticks} {text} {ticks}" if "`" in text or not text else f"`{text}`"


def fenced(text: str) -> list[str]:
    """The lines of a code fence that nothing in the text can close."""
    fence = "`" * max(3, _longest_run_of_ticks(text) + 1)
    lines = [_defused(line).rstrip() for line in text.splitlines()]
    return [f"{fence}markdown", *lines, fence]


def _defused(text: str) -> str:
    return _MARKER.sub(r"\1: ", _CONTROL.sub(" ", text))


def _longest_run_of_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
