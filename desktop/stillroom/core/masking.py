"""Editing the person's code while storing only the lines that change.

Every other line is replaced by its digest. Two masked texts still diff and merge line by line, and
the file itself supplies the lines again when it is written.
"""

import re
from collections.abc import Container
from difflib import SequenceMatcher
from hashlib import blake2b

from stillroom.core.change import MaskedEdit
from stillroom.core.errors import StillroomError

_MARK = b"\x1f"
_MASKED_RUN = re.compile(r"(?:^[ +-]?\x1f[0-9a-f]+\r?(?:\n|\Z))+", re.MULTILINE)


def masked_edit(path: str, before: bytes, after: bytes) -> MaskedEdit:
    old, new = before.splitlines(), after.splitlines()
    changed = {
        line
        for tag, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes()
        if tag != "equal"
        for line in (*old[old_from:old_to], *new[new_from:new_to])
    }
    return MaskedEdit(path, _mask(before, changed), _mask(after, changed))


def mask_like(content: bytes, edit: MaskedEdit) -> bytes:
    """The content, with just those lines readable that are readable in the edit."""
    return _mask(content, {*(edit.before or b"").splitlines(), *(edit.after or b"").splitlines()})


def unmask(masked: bytes, content: bytes) -> bytes:
    """`masked`, with its hidden lines taken from `content`."""
    originals = {_token(line): line for line in content.splitlines()}
    lines = []
    for line, ending in _lines(masked):
        if line.startswith(_MARK) and line not in originals:
            raise StillroomError("A file changed while Stillroom was writing it.", "Try again.")
        lines.append(originals.get(line, line) + ending)
    return b"".join(lines)


def is_masked(content: bytes) -> bool:
    return _MARK in content


def without_masked_lines(text: str) -> str:
    """A diff or a conflict, for people: each run of hidden lines becomes one sign."""
    return _MASKED_RUN.sub(" ⋯\n", text)


def _mask(content: bytes, readable: Container[bytes]) -> bytes:
    return b"".join(
        (line if line in readable and not line.startswith(_MARK) else _token(line)) + ending
        for line, ending in _lines(content)
    )


def _lines(content: bytes) -> list[tuple[bytes, bytes]]:
    whole = content.splitlines(keepends=True)
    bare = content.splitlines()
    return [(line, full[len(line) :]) for line, full in zip(bare, whole, strict=True)]


def _token(line: bytes) -> bytes:
    return _MARK + blake2b(line, digest_size=8).hexdigest().encode()
