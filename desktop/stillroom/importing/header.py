"""The front matter of other tools' files, which is often not quite YAML."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from stillroom.core import globs
from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import normal_key, read_document, split
from stillroom.core.formats.slips import refuse_conflict_markers

_OPENING = re.compile(r"\s*---[^\S\n]*\n(?:[ \t]*(?:#.*)?\n)*(?:[\w-]+[^\S\n]*:|---)")
_KEY_LINE = re.compile(r"^([A-Za-z_][\w-]*)[ \t]*:(.*(?:\n(?:[ \t-].*|$))*)", re.MULTILINE)
_PATTERN_KEYS = ("globs", "glob", "paths", "applyto", "apply_to")
_EVERYTHING = {"*", "**", "**/*", "**/**", "*.*", "**/*.*", "."}


@dataclass(frozen=True)
class Header:
    values: dict[str, Any]
    # The file with blank lines for its front matter, so that the others keep their numbers.
    body: str

    def text(self, *keys: str) -> str:
        """The first of these keys that has a value. A list is joined, one item to a line."""
        for key in keys:
            value = self.values.get(key)
            items = value if isinstance(value, list) else [value]
            if text := "\n".join(str(item) for item in items if isinstance(item, str | int)):
                return text.strip()
        return ""

    def is_set(self, key: str) -> bool:
        return self.text(key).lower() in ("true", "yes")

    @property
    def is_always_on(self) -> bool:
        return self.is_set("alwaysapply") or self.text("trigger").lower() == "always_on"


def read_header(text: str) -> Header:
    """Raises `FormatError` for a merge conflict, or for front matter that is never closed."""
    refuse_conflict_markers(text)
    if not _OPENING.match(text):
        # Three dashes before prose are a horizontal rule.
        return Header({}, text)
    sections = split(text)
    try:
        values = read_document(text).values
    except FormatError:
        values = {normal_key(key): _value(rest) for key, rest in _KEY_LINE.findall(sections.yaml)}
    skipped = text[: len(text) - len(sections.body)]
    return Header(values, "\n" * skipped.count("\n") + sections.body)


def scope_of(header: Header, folder: str) -> tuple[str, ...]:
    """The `applies_to` of a file that speaks for `folder`. Raises `FormatError` for a bad glob."""
    written = () if header.is_always_on else globs.split_patterns(header.text(*_PATTERN_KEYS))
    patterns = [bare for each in written if (bare := _bare(each))]
    if _EVERYTHING & set(patterns):
        patterns = [pattern for pattern in patterns if pattern.startswith("!")]
    if folder:
        if all(pattern.startswith("!") for pattern in patterns):
            patterns.insert(0, "**")
        patterns = [_within(folder, pattern) for pattern in patterns]
    scope = tuple(dict.fromkeys(patterns))
    globs.matcher(scope)
    return scope


def _value(written: str) -> Any:
    """One key's value: as YAML or JSON if it is either, and otherwise as it stands."""
    with suppress(FormatError):
        return read_document(f"---\nkey:{written}\n---\n").values.get("key")
    with suppress(ValueError, RecursionError):
        return json.loads(written)
    lines = [line.strip() for line in written.strip().splitlines()]
    if all(line.startswith("- ") for line in lines):
        return [line[2:] for line in lines]
    if lines[0].startswith("[") and lines[-1].endswith("]"):
        return " ".join(lines)[1:-1]
    return " ".join(lines)


def _bare(pattern: str) -> str:
    pattern = re.sub(r"\s#.*", "", pattern).strip("\"' ").removeprefix("./")
    # Between the parts of a path typed on Windows, a backslash escapes nothing.
    return re.sub(r"\\(?=[\w*])", "/", pattern)


def _within(folder: str, pattern: str) -> str:
    sign, pattern = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
    if pattern.startswith(folder):
        return sign + pattern
    if "/" not in pattern.rstrip("/") and pattern != "**":
        pattern = f"**/{pattern}"
    # A comma would end the pattern, and `?` matches one.
    literal = re.sub(r"[\[\]*?!#\\]", r"\\\g<0>", folder)
    return sign + re.sub(r"[,{}]", "?", literal) + pattern.lstrip("/")
