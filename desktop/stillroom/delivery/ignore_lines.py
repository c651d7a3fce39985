"""Our lines in a `.gitignore`, which keep a client's local file out of commits."""

import re

from stillroom.core.change import Record
from stillroom.core.parts import Spliced

_COMMENT = b"# Stillroom: these name this machine's paths"
_END = b"# Stillroom: end"
_LINES = re.compile(rb"%b\r?\n(.*?)\r?\n%b(?:\r?\n|\Z)" % (_COMMENT, _END), re.DOTALL)


class IgnoreLines:
    def read(self, content: bytes) -> str | None:
        found = _LINES.search(content)
        return found[1].decode(errors="replace").replace("\r\n", "\n") if found else None

    def splice(self, content: bytes | None, part: str | None, seam: Record) -> Spliced:
        text = content or b""
        newline = b"\r\n" if b"\r\n" in text else b"\n"
        lines = b"" if part is None else newline.join([_COMMENT, *part.encode().split(), _END, b""])
        found = _LINES.search(text)
        if found is None:
            if part is None:
                return Spliced(content, {})
            ended_line = bool(text) and not text.endswith(b"\n")
            seam = {"made_file": content is None, "ended_line": ended_line}
            return Spliced(text + (newline if ended_line else b"") + lines, seam)
        head, tail = text[: found.start()], text[found.end() :]
        if part is not None:
            return Spliced(head + lines + tail, seam)
        rest = head.removesuffix(newline) if seam.get("ended_line") and not tail else head + tail
        return Spliced(rest if rest or not seam.get("made_file", True) else None, {})
