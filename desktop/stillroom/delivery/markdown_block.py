"""Our marked block in a Markdown file. The person's text around it is never decoded."""

import re
from codecs import BOM_UTF8
from dataclasses import dataclass

from stillroom.core.change import Record
from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import refuse_conflict_markers
from stillroom.core.parts import Spliced

BEGIN = b"<!-- stillroom:begin -->"
END = b"<!-- stillroom:end -->"

_MARKER_OR_FENCE = re.compile(
    rb"^(?:[ \t]*<!--[ \t]*stillroom:(?P<marker>begin|end)[ \t]*-->[ \t]*\r?$\n?"
    rb"|(?P<fence>`{3,}(?!.*`)|~{3,})(?P<info>.*))",
    re.MULTILINE | re.IGNORECASE,
)
_MEND = f"Keep one line {BEGIN.decode()} and after it one line {END.decode()}, or remove both."


@dataclass(frozen=True)
class _Block:
    """A file cut at its markers. `begin` and `end` are whole lines."""

    head: bytes
    begin: bytes
    body: bytes
    end: bytes
    tail: bytes

    @property
    def newline(self) -> bytes:
        return _newline_of(self.begin)


class MarkdownBlock:
    """The part is the text between the markers, with `\\n` line ends and without the last one."""

    def read(self, content: bytes) -> str | None:
        block = _find_block(content.removeprefix(BOM_UTF8))
        if block is None:
            return None
        try:
            return block.body.decode().replace("\r\n", "\n").removesuffix("\n")
        except UnicodeDecodeError as error:
            line = block.head.count(b"\n") + block.body.count(b"\n", 0, error.start) + 2
            raise FormatError(
                "Stillroom's block is not UTF-8 text.", "Save the file as UTF-8.", line=line
            ) from error

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        bom = BOM_UTF8 if content and content.startswith(BOM_UTF8) else b""
        text = (content or b"").removeprefix(bom)
        block = _find_block(text)
        if part is None:
            if block is None:
                return Spliced(content, {})
            rest = _without(block, seam.get("newlines", 1))
            is_left_empty = not rest.strip() and seam.get("made_file", True)
            return Spliced(None if is_left_empty else bom + rest, {})

        if block is None:
            newlines = 0 if not text else 1 if text.endswith(b"\n") else 2
            newline = _newline_of(text)
            block = _Block(text + newline * newlines, BEGIN + newline, b"", END + newline, b"")
            seam = {"made_file": content is None, "newlines": newlines}
        body = f"{part}\n".encode().replace(b"\n", block.newline)
        spliced = bom + block.head + block.begin + body + block.end + block.tail
        if self.read(spliced) != part:
            raise FormatError("Stillroom's block would not end where it should.", _MEND)
        return Spliced(spliced, seam)


def _without(block: _Block, added_newlines: int) -> bytes:
    head, newline = block.head, block.newline
    if added_newlines == 2 and not block.tail:
        return head.removesuffix(newline * 2)
    if added_newlines and head.endswith(b"\n" + newline):
        head = head.removesuffix(newline)
    return head + block.tail


def _newline_of(text: bytes) -> bytes:
    return b"\r\n" if b"\r\n" in text else b"\n"


def _find_block(text: bytes) -> _Block | None:
    if b"\0" in text:
        line = text.count(b"\n", 0, text.index(b"\0")) + 1
        raise FormatError("The file is not UTF-8 text.", "Save it as UTF-8.", line=line)
    markers = _markers_outside_code(text)
    if not markers:
        return None
    for index, marker in enumerate(markers):
        expected = (b"begin", b"end")[index] if index < 2 else None
        if marker["marker"].lower() != expected or len(markers) == 1:
            refuse_conflict_markers(text.decode(errors="replace"))
            line = text.count(b"\n", 0, marker.start()) + 1
            raise FormatError("A marker of Stillroom's block is out of place.", _MEND, line=line)
    begin, end = markers
    # A conflict that ends above the block, or starts below it, is in the person's text alone.
    opened = text.rfind(b"<<<<<<<", 0, begin.start())
    start = opened if opened > text.rfind(b">>>>>>>", 0, begin.start()) else begin.end()
    start = text.rfind(b"\n", 0, start) + 1
    refuse_conflict_markers(
        text[start : end.start()].decode(errors="replace"), text.count(b"\n", 0, start) + 1
    )
    body = text[begin.end() : end.start()]
    return _Block(text[: begin.start()], begin[0], body, end[0], text[end.end() :])


def _markers_outside_code(text: bytes) -> list[re.Match[bytes]]:
    """Markers that the person quotes in a closed code fence are theirs."""
    markers: list[re.Match[bytes]] = []
    fence, markers_before_fence = b"", 0
    for match in _MARKER_OR_FENCE.finditer(text):
        if match["marker"]:
            markers.append(match)
        elif not fence:
            fence, markers_before_fence = match["fence"], len(markers)
        elif match["fence"].startswith(fence) and not match["info"].strip():
            fence = b""
            del markers[markers_before_fence:]
    return markers
