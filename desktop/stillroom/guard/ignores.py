"""`stillroom: ignore[rule]` comments."""

import re

from stillroom.guard.guard import Guard
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import language_of
from stillroom.source.tree import split_lines

_PATTERN = r"(?i)stillroom: {0,3}ignore(-file)? ?\[([^\]\n]{1,500})\]"
_DIRECTIVE = re.compile(_PATTERN)
# Guard's own text layer tells a comment from a string that looks like one.
_IN_COMMENTS = Recipe("Ignores", checks=({"each": "text", "matches": _PATTERN, "in": "comments"},))
_COMMENT_SIGNS = " \t#/*{<!-"


class Ignores:
    """The ignore comments of one file."""

    def __init__(self, guard: Guard, path: str, content: bytes) -> None:
        self._whole_file: set[str] = set()
        self._by_line: dict[int, set[str]] = {}
        if b"stillroom:" not in content.lower():
            return
        lines = split_lines(content)
        if language_of(path):
            report = guard.check_code([_IN_COMMENTS], content.decode(errors="replace"), path)
            places = [(finding.line, finding.column - 1) for finding in report.findings]
        else:
            places = [
                (number, directive.start())
                for number, line in enumerate(lines, 1)
                for directive in _DIRECTIVE.finditer(line)
            ]
        for number, offset in places:
            self._read(number, "".join(lines[number - 1 : number]), offset)

    def cover(self, finding: Finding) -> bool:
        rule = finding.rule.lower()
        # A formatter moves a trailing comment to the last line of what it wraps.
        lines = (finding.line, finding.end_line)
        return rule in self._whole_file or any(rule in self._by_line.get(n, ()) for n in lines)

    def _read(self, number: int, line: str, offset: int) -> None:
        directive = _DIRECTIVE.match(line, offset)
        if directive is None:
            return
        rules = {rule.strip().lower() for rule in directive[2].split(",")}
        if directive[1]:
            self._whole_file |= rules
            return
        is_alone = not line[:offset].strip(_COMMENT_SIGNS)
        for covered in (number, number + 1) if is_alone else (number,):
            self._by_line.setdefault(covered, set()).update(rules)
