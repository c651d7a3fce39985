"""Markdown as blocks and sentences that know their lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt

# Code comes first in each of these, so that nothing inside it is taken for markup.
_CODE = r"^[ \t]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ \t]*(?P=fence)|\Z)|`[^`\n]+`"
_UNSEEN = re.compile(
    rf"{_CODE}|(?P<unseen>"
    r"^[ \t]*<!--[ \t]*stillroom:begin[ \t]*-->[ \t]*$(?s:.*?)"
    r"^[ \t]*<!--[ \t]*stillroom:end[ \t]*-->"
    r"|^[ \t]*<!--(?s:.*?)(?:-->|\Z))",
    re.MULTILINE | re.IGNORECASE,
)
_IMPORT = re.compile(
    rf"{_CODE}|(?<![^\s(])@(?P<path>[\w.~/-][^\s`,;)]*\.(?i:mdc?|markdown|txt|rst))\b", re.MULTILINE
)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_SENTENCE_END = re.compile(r"(`[^`]*`|\b(?:e\.g|i\.e|etc|vs)\.)|(?:[.!?](?:\s+|$)|[。！？])")


@dataclass(frozen=True)
class Block:
    """A top-level heading, paragraph, item of a list, piece of code or the like."""

    kind: str
    # The lines `start` up to `end`, counted from 0.
    start: int
    end: int
    level: int = 0
    text: str = ""


@dataclass(frozen=True)
class Paragraph:
    """Prose on one line. `lead_in` is the text that its list hangs from, if any."""

    line: int
    text: str
    lead_in: str
    # The nearest heading above, or its own text if it is one.
    heading: str


def without_unseen(text: str) -> str:
    """Blanks out our own block, and comments. Lines keep their place."""
    return _UNSEEN.sub(lambda m: "\n" * m[0].count("\n") if m["unseen"] else m[0], text)


def imports_in(text: str) -> Iterator[tuple[int, str]]:
    """The line and path of each `@path` that names a document."""
    for match in _IMPORT.finditer(text):
        if match["path"]:
            yield text.count("\n", 0, match.start()) + 1, match["path"]


def blocks_of(text: str) -> list[Block]:
    tokens = _parser().parse(text)
    blocks = []
    for index, token in enumerate(tokens):
        is_item = token.type == "list_item_open" and token.level == 1
        if token.map and (is_item or (token.level == 0 and not token.type.endswith("list_open"))):
            kind = "item" if is_item else token.type.removesuffix("_open")
            kind = "code" if kind in ("fence", "code_block") else kind
            level = int(token.tag[1]) if kind == "heading" else 0
            content = tokens[index + 1].content if kind in ("heading", "paragraph") else ""
            blocks.append(Block(kind, token.map[0], token.map[1], level, content))
    return blocks


def paragraphs_of(text: str, first_line: int = 1) -> Iterator[Paragraph]:
    """All but code. A cell of a table counts as a paragraph, led in by the word `table`."""
    latest = heading = ""
    lead_ins: list[str] = []
    tokens = _parser().parse(text)
    for index, token in enumerate(tokens):
        if token.type in ("bullet_list_open", "ordered_list_open"):
            lead_ins.append(latest)
        elif token.type == "table_open":
            lead_ins.append("table")
        elif token.type in ("bullet_list_close", "ordered_list_close", "table_close"):
            lead_ins.pop()
            latest = ""
        elif token.type == "inline" and token.map:
            latest = " ".join(token.content.split())
            heading = latest if tokens[index - 1].type == "heading_open" else heading
            yield Paragraph(first_line + token.map[0], latest, " ".join(lead_ins), heading)


def sentences_of(text: str) -> list[str]:
    sentences, start = [], 0
    for match in _SENTENCE_END.finditer(text):
        if not match[1]:
            sentences.append(text[start : match.start()].strip())
            start = match.end()
    return list(filter(None, [*sentences, text[start:].strip()]))


def plain(text: str) -> str:
    """Inline Markdown without links, emphasis and pictographs. Code spans stay."""
    text = _LINK.sub(r"\1", re.sub(r"^\[[ xX]\] ", "", text)).replace("``", "`")
    noise = (
        r"(`[^`]*`)|\*+|(?<!\w)_+(?=\w+_+(?!\w))|[\u2300-\u2bff\ufe0f\u200d\U0001f000-\U0001faff]"
    )
    return " ".join(re.sub(noise, lambda match: match[1] or "", text).split())


@cache
def _parser() -> MarkdownIt:
    # A tag would swallow the headings that follow it. Inline markup is not needed as tokens.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
