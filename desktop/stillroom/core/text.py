"""Our files as text: read whatever the line endings, and written back in the same ones."""

import codecs
from difflib import SequenceMatcher

from stillroom.core.errors import FormatError


def decode(content: bytes) -> str:
    """UTF-8, with any BOM dropped and `\\n` for every line ending."""
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise FormatError(
            "The file is not UTF-8 text.",
            "Save it as UTF-8.",
            line=content.count(b"\n", 0, error.start) + 1,
        ) from error


def encode(text: str, like: bytes | None = None) -> bytes:
    """The reverse of `decode`: the BOM of `like`, and each of its lines, keep their bytes."""
    new_lines = _lines(text.replace("\r\n", "\n").encode(errors="replace"))
    like = like or b""
    bom = codecs.BOM_UTF8 if like.startswith(codecs.BOM_UTF8) else b""
    if b"\r\n" not in like:
        return bom + b"".join(new_lines)

    old_lines = _lines(like.removeprefix(bom))
    usual = b"\r\n" if like.count(b"\r\n") * 2 >= like.count(b"\n") else b"\n"
    lines = [line.replace(b"\n", usual) for line in new_lines]
    comparable = [line.replace(b"\r\n", b"\n") for line in old_lines]
    for old, new, size in SequenceMatcher(None, comparable, new_lines).get_matching_blocks():
        lines[new : new + size] = old_lines[old : old + size]
    return bom + b"".join(lines)


def _lines(content: bytes) -> list[bytes]:
    return content.splitlines(keepends=True)


def one_line(text: str) -> str:
    return " ".join(text.split())


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
