"""Erases Flow's types, which leaves the JavaScript that runs."""

import re
from dataclasses import dataclass

from stillroom.source.adapters.rewriting import blank

_TOKEN = re.compile(
    rb"""//.*|/\*(?s:.*?)\*/|(
        "(?:\\.|[^"\\\n])*" | (?<!\w)'(?:\\.|[^'\\\n])*'
        | `(?:\\(?s:.)|\$\{(?:[^`{}]|`[^`]*`)*\}|[^`\\])*+`
        | (?:(?<=[(\[!])|(?<=[=:,&|]\ )|(?<=\ \ )|(?<=return\ ))
          /(?![>\s])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/
        | [\w$\x80-\xff]+ | => | \.\.\. | \?\?=? | \?\.(?!\d) | && | \|\| | \S
    )""",
    re.VERBOSE,
)
_OPENERS, _CLOSERS = (b"(", b"[", b"{"), (b")", b"]", b"}")
_TYPE_PREFIXES = (
    b"|", b"&", b"?", b"-", b"typeof", b"keyof", b"readonly", b"interface", b"component", b"hook",
    b"renders", b"asserts", b"implies", b"infer",
)  # fmt: skip
_TYPE_JOINTS = (b"|", b"&", b"is", b"renders")
_NOT_IN_TYPE_ARGUMENTS = (b"", b";", b"/", b"&&", b"||", *_CLOSERS)
_VARIABLES = (b"const", b"let", b"var")


@dataclass
class _Frame:
    """What stands between one pair of brackets."""

    opener: bytes
    is_class: bool = False
    # Each `?` or `case` that is still waiting for its colon.
    colons_due: int = 0
    in_class_header: bool = False


def erase_types(content: bytes) -> bytes:
    return _Eraser(content).run()


class _Eraser:
    """Methods that take a token's index return the index after what they read."""

    def __init__(self, content: bytes) -> None:
        found = [match for match in _TOKEN.finditer(content) if match[1]]
        self._code = bytearray(content)
        self._tokens = dict(enumerate(match[1] for match in found))
        self._spans = [match.span() for match in found]
        self._frames = [_Frame(b"{")]
        self._partners: dict[int, int] = {}
        opened = []
        for index, token in self._tokens.items():
            if token in _OPENERS:
                opened.append(index)
            elif token in _CLOSERS and opened:
                self._partners[index] = start = opened.pop()
                self._partners[start] = index

    def run(self) -> bytes:
        index = 0
        while index < len(self._spans):
            end = self._declaration(index) or self._annotation(index)
            if end > index:
                self._erase(index, end)
            index = end if end > index else self._keep(index)
        return bytes(self._code)

    def _declaration(self, start: int) -> int:
        """The end of a statement that is all types, or 0."""
        index = start
        while self._at(index) in (b"export", b"default", b"declare", b"opaque"):
            index += 1
        word, is_declared = self._at(index), b"declare" in map(self._at, range(start, index))
        if not self._is_word(index + 1) and not is_declared:
            return 0
        if word in (b"interface", b"enum") or (is_declared and word in (b"class", b"module")):
            return self._after(self._next(index, b"{"))
        is_alias = word == b"type" and self._at(index + 2) in (b"=", b"<", b":")
        if is_alias:
            return self._alias(index + 2)
        return self._next(index, b";") + 1 if is_declared and word.isalpha() else 0

    def _alias(self, index: int) -> int:
        """What follows the name in `type A<T>: B = C`, where `C` may be a conditional type."""
        index = self._type(self._next(index, b"=") + 1)
        while self._at(index) in (b"extends", b"?", b":"):
            index = self._type(index + 1)
        return index

    def _annotation(self, index: int) -> int:
        """The end of a type that is part of other code, or 0."""
        token, before, frame = self._at(index), self._at(index - 1), self._frames[-1]
        if token == b":" and not frame.colons_due:
            named = self._partners.get(index - 1, index - 1)
            if before == b")" or frame.opener == b"(" or frame.is_class:
                is_result = before == b")" and (
                    self._at(named - 1) in (b"async", b"return") or not self._is_word(named - 1)
                )
                return self._type(index + 1, before_arrow=is_result)
            return self._type(index + 1) if self._at(named - 1) in _VARIABLES else 0
        if token == b"this" and before == b"(" and self._at(index + 1) == b":":
            return self._this_parameter(index)
        if token == b"as" and (self._is_word(index - 1) or before[-1:] in b")]}'\"`>"):
            return self._type(index + 1) if self._at(index + 1) not in (b"=", b":", b",") else 0
        if token == b"<":
            return self._type_arguments(index)
        if token == b"implements" and frame.in_class_header:
            return self._next(index, b"{")
        if token == b"renders" and before == b")":
            return self._type(index)
        is_variance = token in (b"+", b"-") and frame.is_class and self._at(index + 2) == b":"
        is_optional = token == b"?" and self._at(index + 1) in (b":", b",", b")")
        return index + 1 if is_optional or (is_variance and not frame.colons_due) else 0

    def _this_parameter(self, index: int) -> int:
        """Tells `f(this: T)` from the cast `(this: T)`."""
        if self._at(self._after(index - 1)) not in (b":", b"{"):
            return 0
        end = self._type(index + 2)
        return end + (self._at(end) == b",")

    def _keep(self, index: int) -> int:
        token, frame = self._at(index), self._frames[-1]
        if self._at(index - 1) in (b".", b"?.") and self._is_word(index):
            return index + 1
        if token in _OPENERS:
            is_class = token == b"{" and frame.in_class_header
            frame.in_class_header &= not is_class
            self._frames.append(_Frame(token, is_class))
        elif token in _CLOSERS and len(self._frames) > 1:
            self._frames.pop()
        elif token in (b"?", b"case"):
            frame.colons_due += 1
        elif token in (b":", b";"):
            frame.colons_due = max(frame.colons_due - 1, 0) if token == b":" else 0
        elif token == b"class" and self._at(index + 1) not in (b":", b"="):
            frame.in_class_header = True
        elif token == b"component" and self._is_word(index + 1) and self._at(index + 2) in b"(<":
            self._erase(index, index + 1, b"function")
        elif token in (b"import", b"export") and self._at(index + 1) not in (b"(", b".", b":"):
            return self._names(index)
        return index + 1

    def _names(self, start: int) -> int:
        """An import or a list of exports, in which `as` renames and only `type` must go."""
        first = start + 1 + (self._at(start + 1) == b"type")
        if self._at(start) == b"export" and self._at(first) not in (b"{", b"*"):
            return start + 1
        index = start + 1
        while (token := self._at(index)) and token[:1] not in b"'\";}":
            following = self._at(index + 1)
            if token in (b"type", b"typeof") and following not in (b"as", b"from", b",", b"}"):
                self._erase(index, index + 1)
            index += 1
        return index + 1

    def _type_arguments(self, index: int) -> int:
        """Tells `f<T>(` and `<T>(a) =>` from a comparison and from an element."""
        end = self._after(index)
        if end == index + 1:
            return 0
        if self._frames[-1].in_class_header:
            return end
        if self._is_word(index - 1) and self._spans[index - 1][1] == self._spans[index][0]:
            return end if self._at(end) == b"(" or self._at(index - 2) in (b"<", b"new") else 0
        is_function = self._at(end) == b"(" and self._at(self._after(end)) in (b"=>", b":", b"{")
        return end if is_function else 0

    def _type(self, index: int, before_arrow: bool = False) -> int:
        while True:
            while self._at(index) in _TYPE_PREFIXES:
                index += 1
            if self._at(index) == b"<":
                index = self._after(index)
            takes_nothing = (self._at(index), self._at(index + 1)) == (b"(", b")")
            index = self._after(index)
            while self._at(index) in (b".", b"<", b"[", b"?."):
                index = index + 2 if self._at(index) == b"." else self._after(index)
            is_function = self._at(index) == b"=>" and (takes_nothing or not before_arrow)
            if not is_function and self._at(index) not in _TYPE_JOINTS:
                return index
            index += 1

    def _after(self, index: int) -> int:
        """Past one token, or past the brackets that it opens."""
        if self._at(index) != b"<":
            return max(self._partners.get(index, index), index) + 1
        depth, inner = 1, index + 1
        while depth and (token := self._at(inner)) not in _NOT_IN_TYPE_ARGUMENTS:
            depth += (token == b"<") - (token == b">")
            inner = self._partners.get(inner, inner) + 1
        return index + 1 if depth else inner

    def _next(self, index: int, wanted: bytes) -> int:
        """The first `wanted` token outside brackets, or the start if there is none."""
        start = index
        while (token := self._at(index)) != wanted:
            if not token or token in _CLOSERS:
                return start
            index = self._after(index)
        return index

    def _erase(self, start: int, end: int, filler: bytes = b"") -> None:
        first, last = self._spans[start][0], self._spans[min(end, len(self._spans)) - 1][1]
        blank(self._code, first, last)
        self._code[first : first + len(filler)] = filler

    def _at(self, index: int) -> bytes:
        return self._tokens.get(index, b"")

    def _is_word(self, index: int) -> bool:
        return self._at(index)[:1].isalnum() or self._at(index)[:1] in (b"_", b"$")
