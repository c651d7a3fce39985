"""Rewrites valid code that a grammar lacks into code that it reads, with every byte in its place.

Facts take their text from the original, so only the shape of what is put in matters.
"""

import re
from collections.abc import Iterable

_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))
_BRACKETS = re.compile(rb"[()\[\]{}]")


def blank(code: bytearray, start: int, end: int) -> None:
    code[start:end] = code[start:end].translate(_BLANKS)


def rewrite(content: bytes, rules: Iterable[tuple[bytes, bytes]]) -> bytes:
    """For each pattern, puts its filler over every group that matched, padded with spaces."""
    code = bytearray(content)
    for pattern, filler in rules:
        for match in re.finditer(pattern, bytes(code), re.MULTILINE):
            for start, end in match.regs[1:]:
                if start >= 0:
                    blank(code, start, end)
                    code[start : start + len(filler)] = filler
    return bytes(code)


def after_brackets(code: bytes | bytearray, start: int) -> int:
    """The end of the brackets that open at `start`, or `start` if they never close."""
    depth = 0
    for match in _BRACKETS.finditer(code, start):
        depth += 1 if match[0] in b"([{" else -1
        if depth <= 0:
            return match.end()
    return start
