"""A file's variables, read from its text, since facts do not record them.

A variable hides a definition of its name. Where its declaration shows its type, that is its `hint`:
a type such as `Reader`, or the call that made it, such as `reader.open()`. Otherwise it is empty.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from stillroom.panorama.resolvers.outline import lines_of_code

_MODIFIERS = (
    r"(?:(?:const|let|var|val|final|mut|late|lateinit|private|protected|internal|public|override"
    r"|static|readonly) )*+"
)
_TYPE = r"(?:&(?:'\w+ )?(?:mut )?)?(?P<type>[\w.]++(?:::\w++)*+)(?:<[^=;(){}\n]{0,200}>)?[?!]?"
_ASSIGNED = rf"\n[ \t]++{_MODIFIERS}(?P<names>[\w$]++(?:, [\w$]++)*+)"
_ASSIGNMENT = re.compile(
    rf"{_ASSIGNED}(?:: (?:{_TYPE}(?= =|[;,]?\r?\n)|[^=\n]++(?<= )(?==))| :?=(?P<value>\s++))"
)
_ANNOTATION = re.compile(rf": {_TYPE}(?: = |\s*[,)])")
_AFTER_TYPE = re.compile(
    r"(?<![\w.])(?P<type>[A-Z][\w.]*+)(?:<[^=;(){}\n]{0,200}>)?\??(?: \*| )(?P<names>[a-z_]\w*+)"
    r"(?= =|[;,)]| :| in )"
)
_BEFORE_TYPE = re.compile(r"(?:[(,] ?|\tvar )(?P<names>\w++) \*?(?P<type>[\w.]++)(?=[,)\n])")
_LOOP = re.compile(
    r"for \(?(?:(?:const|let|var|final) )?\(?(?P<names>[\w$, ]{1,80}?)\)? (?:in|of|:=?) "
)
_UNPACKED = re.compile(r"(?:const|let|var|val) (?:\w*\(|[{\[])(?P<names>[\w$, ]++)[)}\]] =")
_ARROW = re.compile(r"(?:[({] ?(?P<names>[\w$, ]{1,80}?)\)?|(?<![\w$])(?P<name>[\w$]++)) [=-]>")
_PYTHON_BINDER = re.compile(r"(?: as|lambda) (?P<names>[\w, ]++):")
_RUST_CLOSURE = re.compile(r"\|(?P<names>[\w&, ]++)\|")
_SWIFT_BINDER = re.compile(
    r"(?:\{ (?:\[[^\]\n]*\] )?|(?:if|guard|,) let )(?P<names>[\w, ]+?) (?:in\b|=)"
)
_GO_SHORT = re.compile(r"if (?P<names>[\w, ]+?) :=")

_USUAL = (_LOOP, _UNPACKED, _ARROW)
_BINDERS = {
    "python": (_LOOP, _PYTHON_BINDER),
    "go": (_LOOP, _GO_SHORT, _BEFORE_TYPE),
    "rust": (*_USUAL, _RUST_CLOSURE),
    "swift": (_LOOP, _UNPACKED, _SWIFT_BINDER),
    **dict.fromkeys(("java", "csharp", "dart", "objc"), (*_USUAL, _AFTER_TYPE)),
}
_CALL = re.compile(r"(?:new |&)?([\w$]++(?:(?:\.|::)[\w$]++)*+)(?:<[^=;(){}\n]{0,200}>)?[({]")
_BRACKET = re.compile(r"[(){}]")
_STATEMENT_END = re.compile(r";|[ \t\r]*+(?:\Z|\n\s*+(?![.?]))")
_WORD = re.compile(r"[\w$]+")
_MAX_LENGTH = 2000


class Declaration(NamedTuple):
    # The first line at which it holds.
    line: int
    indent: int
    declared_type: str
    # The offset of the value that it is given, if that may show its type.
    value_at: int = 0
    is_reassignment: bool = False


class Variables:
    def __init__(self, text: str, language: str) -> None:
        self.code = lines_of_code(text, language)
        lines = self.code.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in lines)]
        self._indents = [0, *(len(line) - len(line.lstrip()) for line in lines)]
        self._by_name: dict[str, list[Declaration]] = {}
        for name, declaration in (*self._assigned(), *self._bound(language)):
            self._by_name.setdefault(name, []).append(declaration)

    def between(self, name: str, first: int, last: int) -> list[Declaration]:
        return [each for each in self._by_name.get(name, ()) if first <= each.line <= last]

    def beside(self, name: str, line: int) -> list[Declaration]:
        """Those that are indented as that line is, as a class's fields are with its methods."""
        indents = self._indents[line : line + 1]
        return [each for each in self._by_name.get(name, ()) if each.indent in indents]

    def parameter(self, name: str, line: int) -> Declaration:
        """Of the function at that line, where the type follows a colon."""
        start = self._starts[min(line, len(self._starts)) - 1]
        opening = max(self.code.find("(", start, start + _MAX_LENGTH), start)
        words = _WORD.finditer(self.code, opening, opening + _MAX_LENGTH)
        end = next((word.end() for word in words if word[0] == name), None)
        annotation = _ANNOTATION.match(self.code, end) if end else None
        return Declaration(line, 0, annotation["type"] if annotation else "")

    def hint(self, declaration: Declaration) -> str:
        call = declaration.value_at and _CALL.match(self.code, declaration.value_at)
        if not call:
            return declaration.declared_type
        depth = 1
        for bracket in _BRACKET.finditer(self.code, call.end(), call.end() + _MAX_LENGTH):
            depth += 1 if bracket[0] in "({" else -1
            if depth == 0:
                return f"{call[1]}()" if _STATEMENT_END.match(self.code, bracket.end()) else ""
        return ""

    def _assigned(self) -> Iterator[tuple[str, Declaration]]:
        for match in _ASSIGNMENT.finditer(self.code):
            line = bisect_right(self._starts, match.start("names"))
            first, *others = match["names"].split(", ")
            # Of several names, only Go's first is known to get what the callee declares.
            has_value = match["value"] and (not others or ":=" in match[0])
            is_bare = match[0].lstrip().startswith(f"{match['names']} =")
            plain = Declaration(line + 1, self._indents[line], "", is_reassignment=is_bare)
            value_at = match.end() if has_value else 0
            yield first, plain._replace(declared_type=match["type"] or "", value_at=value_at)
            yield from ((name, plain) for name in others)

    def _bound(self, language: str) -> Iterator[tuple[str, Declaration]]:
        for pattern in _BINDERS.get(language, _USUAL):
            for match in pattern.finditer(self.code):
                line, parts = bisect_right(self._starts, match.start()), match.groupdict("")
                declaration = Declaration(line, self._indents[line], parts.get("type", ""))
                for name in _WORD.findall(parts["names"] or parts["name"]):
                    yield name, declaration
