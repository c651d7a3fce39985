"""Our files as text: read whatever the line endings, and written back in the same ones."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

from stillroom.core.errors import FormatError

# What every budget counts with. A tokeniser would differ from model to model.
BYTES_PER_TOKEN = 4

_LINE_ENDING = re.compile(rb"\r\n?|\n")


def decode(content: bytes) -> str:
    """UTF-8, with any BOM dropped and `\\n` for every line ending."""
    return decode_exactly(_LINE_ENDING.sub(b"\n", content)).removeprefix("\ufeff")


def decode_exactly(content: bytes) -> str:
    """UTF-8, with the BOM and the line endings that it has."""
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise FormatError(
            "The file is not UTF-8 text.",
            "Save it as UTF-8.",
            line=error.object.count(b"\n", 0, error.start) + 1,
        ) from error


def encode(text: str, like: bytes | None = None) -> bytes:
    """The reverse of `decode`: the BOM of `like`, and each of its lines, keep their bytes."""
    like = like or b""
    bom = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    new_lines = _LINE_ENDING.sub(b"\n", text.encode(errors="replace")).splitlines(keepends=True)
    if b"\r" not in like:
        return bom + b"".join(new_lines)

    old_lines = like.removeprefix(bom).splitlines(keepends=True)
    [(usual_ending, _)] = Counter(_LINE_ENDING.findall(like)).most_common(1)
    lines = [line.replace(b"\n", usual_ending) for line in new_lines]
    comparable = [_LINE_ENDING.sub(b"\n", line) for line in old_lines]
    for old, new, size in SequenceMatcher(None, comparable, new_lines).get_matching_blocks():
        lines[new : new + size] = old_lines[old : old + size]
    return bom + b"".join(lines)


def one_line(text: str) -> str:
    return " ".join(text.split())


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
