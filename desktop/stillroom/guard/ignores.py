"""`stillroom: ignore[rule]` comments."""

import re
from collections.abc import Sequence

from stillroom.guard.report import Finding

_DIRECTIVE = re.compile(r"stillroom:\s*ignore(-file)?\s*\[([^\]]*)\]", re.IGNORECASE)
# A closed string, or the start of a comment. Strings are matched only to be passed over.
_STRING_OR_COMMENT = re.compile(
    r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|(#|//|/\*|<!--|--\s|^\s*\*\s)"""
)


class Ignores:
    """The ignore comments of one file."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._whole_file: set[str] = set()
        self._by_line: dict[int, set[str]] = {}
        for number, line in enumerate(lines, 1):
            if "stillroom" in line.lower():
                self._read(number, line)

    def cover(self, finding: Finding) -> bool:
        rule = finding.rule.lower()
        # A formatter moves a trailing comment to the last line of what it wraps.
        lines = (finding.line, finding.end_line)
        return rule in self._whole_file or any(rule in self._by_line.get(n, ()) for n in lines)

    def _read(self, number: int, line: str) -> None:
        start = next((m.start() for m in _STRING_OR_COMMENT.finditer(line) if m[1]), None)
        if start is None:
            return
        is_alone = line[:start].strip() in ("", "{")
        for directive in _DIRECTIVE.finditer(line, start):
            rules = {rule.strip().lower() for rule in directive[2].split(",")}
            if directive[1]:
                self._whole_file |= rules
                continue
            for covered in (number, number + 1) if is_alone else (number,):
                self._by_line.setdefault(covered, set()).update(rules)
