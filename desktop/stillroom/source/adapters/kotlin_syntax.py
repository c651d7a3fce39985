"""Respells valid Kotlin that the grammar cannot read.

Each change keeps the length and the line of everything that follows. Facts take their text from
the original, so a name that is respelled here is still reported as it was written.
"""

import re
from collections.abc import Callable

_NOT_LINE_END = re.compile(rb"[^\r\n]")
_ANNOTATION = rb"@[\w.:]+(?:\([^()]*\))?"
_TYPE = rb"[\w.]+(?:<[\w.<>?*, ]+>)?\??"


def _blank(text: bytes) -> bytes:
    return _NOT_LINE_END.sub(b" ", text)


def _as_a_name(text: bytes) -> bytes:
    return b"x" * len(text)


# In each pattern, the group is what gets replaced.
_RESPELLINGS: list[tuple[bytes, Callable[[bytes], bytes]]] = [
    # A primary constructor on a line of its own: the parenthesis moves up to the class.
    (
        rb"\bclass \w+(?:<[^\n{(]*>)?((?:\s+(?://[^\n]*+|/\*(?s:.{0,2000}?)\*/|%b"
        rb"|public|protected|internal|private|actual)){0,12}+\s+constructor\s*\()" % _ANNOTATION,
        lambda text: b"(" + _blank(text[:-1]),
    ),
    # A second `catch` on a line of its own: the brace before it moves down.
    (rb"(\}\s*\n[ \t]+)(?:catch|finally)\b", lambda text: _blank(text[:-1]) + b"}"),
    (rb"\.\.(<)", _blank),
    (rb"\b(0[bB])[01]", lambda _: b"11"),
    # In `when`: a branch that starts with `in`, a trailing comma, and a guard.
    (rb"^[ \t]*+(!?in) [^\n]*->", _blank),
    (rb"(,)\s*+->", _blank),
    (rb"^[ \t]*+(?:!?is %b|else) (if [^(\n][^\n]*?)->" % _TYPE, _blank),
    (rb"^[ \t]*+(as\?? %b)" % _TYPE, _blank),
    # Names that are, or start like, a keyword.
    (rb"^[ \t]*+(in)[\d_]", _as_a_name),
    (rb"(?<![\w@])(open|annotation|sealed|operator|suspend)(?=[(.,)?]| (?:=|->))", _as_a_name),
    (rb"\b(dynamic)\b", _as_a_name),
    (rb"(?:= |\()(\[\])", _as_a_name),
    (rb'(\$\$+)"', _blank),
    (rb"^[ \t]*+(context\([^()\n]*\))\s+(?:@|\w+ )", _blank),
    # The body after `: Base by delegate` would be read as the delegate's lambda.
    (rb"(?:\)|\bobject|\b(?:class|object) \w+) ?:\s+%b( by [\w.]+) \{" % _TYPE, _blank),
    # The last member needs a semicolon if the body closes on its line.
    (rb"\b(?:class|interface|object)\b[^\n{]*+\{[^\n]*[^\s{;]( )\}", lambda _: b";"),
]


def respell(content: bytes) -> bytes:
    changed = bytearray(content)
    for pattern, replace in _RESPELLINGS:
        for match in re.finditer(pattern, content, re.MULTILINE):
            changed[match.start(1) : match.end(1)] = replace(match[1])
    return bytes(changed)
