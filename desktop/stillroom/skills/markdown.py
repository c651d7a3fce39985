"""The structure of a skill's Markdown. What stands in a code block is no heading and no link."""

from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("commonmark")


class Heading(NamedTuple):
    # Lines count from 0.
    line: int
    level: int
    text: str


def headings(text: str) -> list[Heading]:
    tokens = _PARSER.parse(text)
    return [
        Heading(token.map[0], int(token.tag[1]), tokens[index + 1].content)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.map and token.level == 0
    ]


def links(text: str) -> Iterator[tuple[int, str]]:
    """Each link's or image's target, with the first line of its paragraph."""
    for token in _PARSER.parse(text):
        for child in token.children or ():
            if token.map and (target := child.attrGet("href") or child.attrGet("src")):
                yield token.map[0], str(target)


def unclosed_fence(text: str) -> tuple[int, str] | None:
    """The line and the marks of a code fence that would swallow whatever is added to the text."""
    last = _PARSER.parse(f"{text}\n\nmore")[-1]
    return (last.map[0], last.markup) if last.type == "fence" and last.map else None
