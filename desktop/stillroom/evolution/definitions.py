"""What a file defines, and how alike two pieces of code are."""

import re
from difflib import SequenceMatcher
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from stillroom.source.reading import Need, Reading
from stillroom.source.tree import split_lines

DEFINITIONS = (Need("class", located=True), Need("function", located=True))

# What the facts leave out: constants, type aliases, and any language that has no grammar here.
_DECLARATION = re.compile(
    r"\s*(?:[\w()]+\s+){0,3}?(?:def|class|module|function|func|fn|fun|type|interface|struct|enum"
    r"|trait|const|static|macro_rules!)\s+([\w$]+)\s*(?:[=:({<;]|extends\b|$)"
    r"|(?:(?:export )?(?:var|let|val) )?([\w$]+)\s*(?::[^=\n]+)?=(?!=)"
)
_IMPORT = re.compile(r"\b(?:require|import)\(|^\s*import\b")
_TOKEN = re.compile(r"[\w$]+|[^\w\s]")
_MOST_TOKENS = 600
_MOST_LINES = 40


class Definition(NamedTuple):
    name: str
    # The class that it is a member of.
    owner: str
    line: int
    text: str
    # A kind of fact, or none for a declaration that the facts leave out.
    kind: str = ""

    def likeness(self, other: "Definition") -> float:
        """From 0 to 1, whatever the two are called."""
        matcher = SequenceMatcher(None, self.tokens(), other.tokens(), autojunk=False)
        bound = matcher.quick_ratio()
        return matcher.ratio() if bound > 0.5 else bound / 2

    def tokens(self) -> list[str]:
        return [word for word in _TOKEN.findall(self.text)[:_MOST_TOKENS] if word != self.name]


class Outline:
    def __init__(self, content: bytes, reading: Reading | None) -> None:
        self.content = content
        self._reading = reading
        # A file that is half written, or was not parsed, may define more than can be seen.
        self.is_whole = bool(reading and not reading.problem and not reading.skipped)

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(self.content)

    @cached_property
    def definitions(self) -> list[Definition]:
        facts = self._reading.facts if self._reading else {}
        found = [
            Definition(
                fact["name"],
                fact.get("class", ""),
                fact["line"],
                self._text(*fact["span"]),
                need.kind,
            )
            for need in DEFINITIONS
            for fact in facts.get(need.kind, ())
            if fact.get("name") and "span" in fact
        ]
        parsed = {each.name for each in found}
        for number, line in enumerate(self.lines, 1):
            declared = _DECLARATION.match(line[:200])
            name = declared and (declared[1] or declared[2])
            if name and name not in parsed and not _IMPORT.search(line):
                found.append(Definition(name, "", number, self._statement(number)))
        return found

    def find(self, symbol: str, near: int | None = None) -> Definition | None:
        """`Owner.name` is not the member of another class."""
        owner, name = split_symbol(symbol)
        named = [each for each in self.definitions if each.name == name]
        if owner[:1].isupper():
            named = [each for each in named if each.owner in (owner, "")]
        return min(named, key=lambda each: abs(each.line - (near or 0)), default=None)

    def _statement(self, line: int) -> str:
        """A line, with the deeper ones that continue it."""
        first, *rest = self.lines[line - 1 : line + _MOST_LINES]
        indent = first[: len(first) - len(first.lstrip())]
        deeper = takewhile(lambda text: text.startswith((f"{indent} ", f"{indent}\t")), rest)
        return "\n".join([first, *deeper])

    def _text(self, start: int, end: int) -> str:
        return self.content[start:end].decode(errors="replace")


def split_symbol(symbol: str) -> tuple[str, str]:
    """The last two parts of a name such as `app.Client.send()`."""
    parts = ["", *re.split(r"\.|::|#", symbol.strip().removesuffix("()"))]
    return parts[-2], parts[-1]


def mentions(content: bytes, name: str) -> bool:
    word = name.encode(errors="replace")
    return word in content and bool(re.search(rb"(?<!\w)%s(?!\w)" % re.escape(word), content))


def telling_lines(content: bytes) -> set[bytes]:
    """Without those, such as a closing brace, that any file has."""
    return {line for line in map(bytes.strip, content.splitlines()) if len(line) > 4}


def overlap(first: set[bytes], second: set[bytes]) -> float:
    return 2 * len(first & second) / (len(first) + len(second) or 1)
