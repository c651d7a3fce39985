"""Claude Code's memory files: an index named MEMORY.md, and a file for each topic."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import read_document, split
from stillroom.core.redaction import redact
from stillroom.core.text import decode, one_line
from stillroom.memory.memory import Kind
from stillroom.memory.transcripts.lessons import Lesson

MAX_CHARACTERS = 600

_INDEX_ENTRY = re.compile(r"\[[^\]]*\]\([^)]*\.md\)|.{0,60}\[[^\]]*\]\([^)]*\.md\).{0,20}$")
_ABOUT_THE_PERSON = ("user", "feedback")
_MIN_BYTES = 12


def notes_in(file: Path) -> list[tuple[int, Lesson]]:
    """Each note with its line. A file with front matter is one note; any other is a list of them.

    Raises `OSError` or `FormatError`.
    """
    text = decode(file.read_bytes())
    body = split(text).body
    first_line = text.count("\n") - body.count("\n") + 1
    paragraphs = [(first_line + offset, words) for offset, words in _paragraphs(body)]
    if body == text:
        return [
            (line, Lesson(_clipped(words), "fact"))
            for line, words in paragraphs
            if len(words.encode()) >= _MIN_BYTES and not words.endswith((":", "："))
        ]
    if not paragraphs:
        return []
    whole = " ".join(words for _, words in paragraphs)
    return [(paragraphs[0][0], Lesson(_clipped(whole), _kind(text)))]


def _paragraphs(markdown: str) -> Iterator[tuple[int, str]]:
    """List items too, but not headings, code, tables, or links to the other files."""
    tokens = iter(MarkdownIt().enable("table").parse(markdown))
    for token in tokens:
        if token.type == "paragraph_open" and token.map:
            words = one_line(redact(next(tokens).content))
            if not _INDEX_ENTRY.match(words):
                yield token.map[0], re.sub(r"(?<!\S)\*\*(\w[^*]*)\*\*", r"\1", words)


def _kind(text: str) -> Kind:
    try:
        values = read_document(text).values
    except FormatError:
        # An agent's front matter is often not valid YAML, and the note is no worse for it.
        return "fact"
    metadata = values.get("metadata")
    declared = values.get("type") or (isinstance(metadata, dict) and metadata.get("type"))
    return "preference" if declared in _ABOUT_THE_PERSON else "fact"


def _clipped(text: str) -> str:
    return text if len(text) <= MAX_CHARACTERS else text[: MAX_CHARACTERS - 1].rstrip() + "…"
