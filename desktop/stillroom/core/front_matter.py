"""Reading Markdown that may open with YAML front matter, as Recipes and skills do."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from stillroom.core.errors import FormatError

MAX_DEPTH = 20
MAX_VALUES = 10_000

_OPENING = re.compile(r"\s*^---[ \t]*\n", re.MULTILINE)
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_CONFLICT_START = re.compile(r"^<{7} ", re.MULTILINE)
_CONFLICT_END = re.compile(r"^>{7} ", re.MULTILINE)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_QUOTING_HINT = "Put a value in quotes if it holds `: ` or starts with a sign such as * ` @ or [."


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
    _refuse_conflict_markers(text)
    sections = split(text)
    first_line = sections.opening.count("\n") + 1
    root = _compose(sections.yaml, first_line)
    if root is None:
        return Document({}, sections.body, {})
    if not isinstance(root, yaml.MappingNode):
        raise FormatError("The front matter must be `key: value` lines.", line=first_line)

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


def _refuse_conflict_markers(text: str) -> None:
    start = _CONFLICT_START.search(text)
    # Markers inside a code fence are an example.
    if start and _CONFLICT_END.search(text) and text.count("\n```", 0, start.start()) % 2 == 0:
        raise FormatError(
            "The file holds a merge conflict.",
            "Resolve it, and remove the markers.",
            line=text.count("\n", 0, start.start()) + 1,
        )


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
        raise FormatError(
            f"The front matter is not valid YAML: {error.problem}.",
            _QUOTING_HINT,
            line=first_line + marks[0 if is_unclosed else -1].line,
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

    def of_mapping(self, node: yaml.MappingNode, depth: int = 0) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise FormatError("A key must be text.", _QUOTING_HINT, line=self._line(key))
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
        if node.style:
            return node.value
        if _INTEGER.fullmatch(node.value):
            return int(node.value)
        return _WORDS.get(node.value, node.value)

    def _line(self, node: yaml.Node) -> int:
        return self._first_line + int(node.start_mark.line)
