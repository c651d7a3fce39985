"""Reading Markdown that may open with YAML front matter, as Recipes and skills do."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import ODD_SPACES, refuse_conflict_markers

MAX_DEPTH = 20
MAX_VALUES = 10_000
MAX_CHARACTERS = 256 * 1024

_OPENING = re.compile(r"\s*^[\u200b\ufeff]*---[^\S\n]*\n", re.MULTILINE)
_CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*(?:\n|\Z)", re.MULTILINE)
_ODD_SPACE_OR_QUOTED = re.compile(
    rf"""([{ODD_SPACES}])|(?<![^\s\[{{,])(?:"(?:[^"\\\n]|\\.)*"?|'(?:[^'\n]|'')*')"""
)
_IN_CURLY_QUOTES = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_QUOTING_HINT = "Put a value in quotes if it holds `: ` or starts with a sign such as * ` @ or [."
# What to say of a line that YAML refuses, if it looks like this.
_HINTS = (
    (r" *\t", "Indent with spaces, not tabs."),
    (r"\s*```", "Remove the lines of backticks."),
    (r"[\s-]*\w+\s*：", "Type a plain colon and a space in place of the full-width colon."),
    (r"[\s-]*\w+:\S", "Put a space after the colon."),
)


@dataclass(frozen=True)
class Sections:
    """A file cut in four, which join to the whole. Without front matter, it is all `body`."""

    opening: str
    yaml: str
    closing: str
    body: str


@dataclass(frozen=True)
class Document:
    """Front matter by normalised key, and the Markdown after it."""

    values: dict[str, Any]
    body: str
    _lines: dict[tuple[str, int | None], int]

    def line_of(self, key: str, item: int | None = None) -> int:
        """The line of a key, or of an item in its list."""
        return self._lines.get((key, item)) or self._lines.get((key, None), 1)

    def text(self, key: str) -> str:
        """A value that should be text. A list of texts is joined, one to a line."""
        return "\n".join(self.texts(key))

    def texts(self, key: str) -> list[str]:
        """A value that should be a list of texts. One text is a list of one."""
        items = self.items(key)
        if any(isinstance(item, dict | list) for item in items):
            raise FormatError(f"`{key}` must be text.", _QUOTING_HINT, line=self.line_of(key))
        return [str(item).strip() for item in items if item is not None]

    def items(self, key: str) -> list[Any]:
        """A value that should be a list. A single value is a list of one."""
        value = self.values.get(key)
        if value is None:
            return []
        return value if isinstance(value, list) else [value]


def normal_key(key: str) -> str:
    """`Applies-To` and `don't` as `applies_to` and `dont`."""
    return re.sub(r"[- ]", "_", re.sub(r"['’]", "", key.strip().lower()))


def split(text: str) -> Sections:
    opening = _OPENING.match(text)
    if opening is None:
        return Sections("", "", "", text)
    closing = _CLOSING.search(text, opening.end())
    if closing is None:
        raise FormatError(
            "The front matter is never closed.",
            "End it with a line of three dashes.",
            line=opening.group().count("\n"),
        )
    return Sections(
        opening.group(), text[opening.end() : closing.start()], closing[0], text[closing.end() :]
    )


def read_document(text: str) -> Document:
    """Raises `FormatError`, with the line, if the text cannot be read."""
    refuse_conflict_markers(text)
    sections = split(text)
    first_line = sections.opening.count("\n") + 1
    root = _compose(with_plain_spaces(sections.yaml), first_line)
    if root is None:
        return Document({}, sections.body, {})
    if not isinstance(root, yaml.MappingNode):
        raise FormatError(
            "The front matter must be `key: value` lines.", _hint(sections.yaml, 0), line=first_line
        )

    plain = _PlainValues(first_line).of_mapping(root)
    lines: dict[tuple[str, int | None], int] = {}
    for key, value in root.value:
        name = normal_key(key.value)
        lines[name, None] = first_line + key.start_mark.line
        if isinstance(value, yaml.SequenceNode):
            for index, item in enumerate(value.value):
                lines[name, index] = first_line + item.start_mark.line
    values = {normal_key(key): value for key, value in plain.items()}
    return Document(values, sections.body, lines)


def with_plain_spaces(source: str) -> str:
    """To YAML a no-break space is a letter. Only one in quotes is meant. No position moves."""
    return _ODD_SPACE_OR_QUOTED.sub(lambda found: " " if found[1] else found[0], source)


def _hint(source: str, index: int) -> str:
    # A first line that is no `key: value` is noticed only at the next.
    lines = source.split("\n")[max(index - 1, 0) : index + 1]
    hints = (hint for line in reversed(lines) for looks, hint in _HINTS if re.match(looks, line))
    return next(hints, _QUOTING_HINT)


def _compose(source: str, first_line: int) -> yaml.Node | None:
    try:
        # The composer recurses in C, where deep nesting would crash the process.
        depth = 0
        for event in yaml.parse(source, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise _too_deep(first_line)
        node: yaml.Node | None = yaml.compose(source, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
        # An unclosed quote or bracket is noticed late; the place where it opened is the useful one.
        is_unclosed = any(
            word in (error.context or "") for word in ("quoted", "flow", "simple key")
        )
        index = marks[0 if is_unclosed else -1].line
        raise FormatError(
            f"The front matter is not valid YAML: {error.problem}.",
            _hint(source, index),
            line=first_line + index,
        ) from error
    except yaml.reader.ReaderError as error:
        raise FormatError(
            f"The front matter is not valid YAML: {error.reason}.",
            line=first_line + source.encode().count(b"\n", 0, error.position),
        ) from error
    return node


def _too_deep(line: int) -> FormatError:
    return FormatError(f"The front matter is nested more than {MAX_DEPTH} deep.", line=line)


class _PlainValues:
    """YAML nodes as JSON values. Dates, `no` and `1.10` stay text, as their writer meant."""

    def __init__(self, first_line: int) -> None:
        self._first_line = first_line
        self._budget = MAX_VALUES
        self._characters = 0

    def of_mapping(self, node: yaml.MappingNode, depth: int = 0) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise FormatError("A key must be text.", _QUOTING_HINT, line=self._line(key))
            self._count(key)
            name = key.value if depth else normal_key(key.value)
            if name in seen:
                raise FormatError(f"`{key.value}` is given twice.", line=self._line(key))
            seen.add(name)
            mapping[key.value] = self._of(value, depth + 1)
        return mapping

    def _of(self, node: yaml.Node, depth: int) -> Any:
        # Aliases can make a short text stand for an endless one.
        self._budget -= 1
        if self._budget < 0:
            raise FormatError(
                f"The front matter holds more than {MAX_VALUES} values.", line=self._line(node)
            )
        if depth > MAX_DEPTH:
            raise _too_deep(self._line(node))
        if isinstance(node, yaml.MappingNode):
            return self.of_mapping(node, depth)
        if isinstance(node, yaml.SequenceNode):
            return [self._of(item, depth + 1) for item in node.value]
        assert isinstance(node, yaml.ScalarNode)
        self._count(node)
        if node.style:
            return node.value
        if quoted := _IN_CURLY_QUOTES.fullmatch(node.value):
            return quoted[1] or quoted[2] or ""
        if _INTEGER.fullmatch(node.value):
            return int(node.value)
        return _WORDS.get(node.value, node.value)

    def _count(self, node: yaml.ScalarNode) -> None:
        self._characters += len(node.value)
        if self._characters > MAX_CHARACTERS:
            raise FormatError(
                f"The front matter stands for more than {MAX_CHARACTERS:,} characters.",
                line=self._line(node),
            )

    def _line(self, node: yaml.Node) -> int:
        return self._first_line + int(node.start_mark.line)
