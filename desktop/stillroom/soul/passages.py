"""The prose of a note, with its place: no front matter, headings, code, comments or deletions.

A Markdown parser gives no offsets inside a paragraph, and a quotation needs them.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import split

_FENCE = re.compile(r"[\s>]*(?:[-*+] +|\d+[.)] +)?(`{3,}+(?!.*`)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}#{1,6}(?:\s+(.*)|$)")
_UNDERLINE = re.compile(r" {0,3}(?:={3,}|-{3,})\s*$")
_MARKERS = re.compile(r"[\s>]*((?:[-*+]\s+|[•·]\s*|\d{1,3}(?:[.)]\s+|、))*)")
_INDENTS = ("    ", "\t")
_COMMENT = re.compile(r"(?<!`)<!--(?:(?!<!--).)*?-->", re.DOTALL)
_STRUCK_OUT = re.compile(r"(?<!~)~~[^~\n]+~~(?!~)")
_SENTENCE_END = re.compile(
    r"""[.!?;](?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\betc\.)["'”’)*_]{0,4}(?=\s)"""
    r"|[。！？；]+[”」）*]*|\|"
)
# A line that was wrapped is about this long at least.
_FULL_LINE = 40
_RUNS_ON = re.compile(r"(?:[,，、]|\b(?:a|an|the|to|of|in|on|for|and|or|over|with|than|I))$")


class Passage(NamedTuple):
    """A line, with those that it wraps onto, or a sentence in one. `text` is word for word."""

    text: str
    line: int
    # The heading, or the line that ends in a colon, that it is listed under.
    under: str
    is_item: bool


@dataclass(frozen=True)
class Prose:
    passages: list[Passage]
    # The line of a code fence that is never closed, or 0.
    open_fence: int


def prose_of(text: str) -> Prose:
    passages: list[Passage] = []
    heading = lead_in = ""
    last_line, in_list = 0, False
    lines, open_fence = _outside_fences(_body_lines(text))
    for number, line in lines:
        if title := _HEADING.match(line):
            heading, lead_in, in_list = title[1] or "", "", False
        elif _UNDERLINE.match(line):
            if last_line == number - 1 and passages and not passages[-1].is_item:
                # Dashes under a finished sentence are meant as a rule, not as a heading.
                is_title = not passages[-1].text.rstrip().endswith((".", "。"))
                heading = passages.pop().text if is_title else heading
        elif (markers := _MARKERS.match(line)) and (words := line[markers.end() :]):
            is_item, follows = bool(markers[1]), bool(passages) and last_line == number - 1
            if follows and not is_item and _wraps(passages[-1].text, words):
                passages[-1] = passages[-1]._replace(text=f"{passages[-1].text}\n{line}")
            elif is_item or follows or in_list or not line.startswith(_INDENTS):
                in_list = is_item or (in_list and line[0].isspace())
                lead_in = lead_in if in_list else ""
                passages.append(Passage(words, number, lead_in or heading, is_item))
                if words.rstrip("*_ ").endswith((":", "：")):
                    lead_in = words
            else:
                continue
            last_line = number
    return Prose(passages, open_fence)


def sentences_of(passage: Passage) -> Iterator[Passage]:
    text, line, start = passage.text, passage.line, 0
    for end in [*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]:
        part = text[start:end]
        if sentence := part.strip("| \t\n>"):
            skipped = part.count("\n", 0, part.index(sentence[0]))
            yield Passage(sentence, line + skipped, passage.under, passage.is_item)
        line += part.count("\n")
        start = end


def _body_lines(text: str) -> Iterator[tuple[int, str]]:
    body = text
    # Dashes that are never closed are a rule.
    with suppress(FormatError):
        body = split(text).body
    first = text.count("\n") - body.count("\n") + 1
    body = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n") or "|", body)
    body = _STRUCK_OUT.sub("|", body)
    return ((number, line) for number, line in enumerate(body.split("\n"), first) if line)


def _outside_fences(lines: Iterator[tuple[int, str]]) -> tuple[list[tuple[int, str]], int]:
    outside = []
    fence, opened_at = "", 0
    for number, line in lines:
        marks = _FENCE.match(line)
        if marks and not fence:
            fence, opened_at = marks[1], number
        elif marks and marks[1].startswith(fence) and not marks[2].strip():
            fence, opened_at = "", 0
        elif not fence:
            outside.append((number, line))
    return outside, opened_at


def _wraps(before: str, after: str) -> bool:
    end = before[-_FULL_LINE:].rstrip()
    if len(before) > 50 * _FULL_LINE or end.endswith((".", "!", "?", ":", "。", "|")):
        return False
    return bool(_RUNS_ON.search(end)) or (len(before) >= _FULL_LINE and after[0].islower())
