"""Finds the matches of a user's pattern, as if the file had no BOM and plain line endings."""

import codecs
import re
from bisect import bisect_left

from stillroom.source.facts import Fact
from stillroom.source.regexes import compile_regex

ZONES = ("code", "comments", "strings")
# Stands for each byte that a pattern may not see. No file that is read holds one.
HIDDEN = b"\0"


def text_sites(pattern: str, view: bytes) -> list[Fact]:
    """`view` is the file's content, with `HIDDEN` over what the pattern should skip."""
    text = plain_text(view)
    shift = len(codecs.BOM_UTF8) if view.startswith(codecs.BOM_UTF8) else 0
    # Where in `text` each line ending that lost its CR stands.
    endings = [
        match.start() - shift - count for count, match in enumerate(re.finditer(b"\r\n", view))
    ]
    regex = compile_regex(pattern, by_line=True)
    names = {**{str(number): number for number in range(regex.groups + 1)}, **regex.groupindex}
    facts = []
    line, counted_to = 1, 0
    for match in regex.finditer(text):
        found = match.group()
        if not found or (HIDDEN in found and not found.strip(HIDDEN + b" \t\n")):
            continue
        line += text.count(b"\n", counted_to, match.start())
        counted_to = match.start()
        spans = {
            name: tuple(at + shift + bisect_left(endings, at) for at in match.span(number))
            for name, number in names.items()
            if match.start(number) >= 0
        }
        facts.append({"line": line, "span": spans.pop("0"), "groups": spans})
    return facts


def plain_text(content: bytes) -> bytes:
    return content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
