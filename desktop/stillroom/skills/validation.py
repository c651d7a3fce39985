"""Holds a skill to the Agent Skills specification: its rules, and what it recommends."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from posixpath import normpath
from urllib.parse import unquote, urlsplit

import yaml

from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import Document, normal_key, read_document, split
from stillroom.core.text import BYTES_PER_TOKEN
from stillroom.skills.format import read_skill
from stillroom.skills.markdown import links, unclosed_fence

MAX_LINES = 500
MAX_TOKENS = 5000

_KEYS = ("name", "description", "license", "compatibility", "metadata", "allowed-tools")


@dataclass(frozen=True)
class Finding:
    """An error breaks the specification. Anything else is advice."""

    path: str
    line: int
    message: str
    is_error: bool = False

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {'error' if self.is_error else 'advice'}: {self.message}"


def validate(path: str, text: str, folder: Path) -> list[Finding]:
    """`folder` is where the skill's files are. None of them is run, or even read."""
    try:
        read_skill(path, text)
        document = read_document(text)
    except FormatError as error:
        return [Finding(path, error.line, str(error), is_error=True)]
    found = [Finding(path, line, why, is_error=True) for line, why in _errors(text, document)]
    found += [Finding(path, line, why) for line, why in _advice(text, document, folder)]
    return sorted(found, key=lambda finding: finding.line)


def _errors(text: str, document: Document) -> Iterator[tuple[int, str]]:
    """Those that Stillroom itself can read past, and another client may not."""
    if not text.startswith("---"):
        yield 1, "The front matter must start on the first line."
    spellings = {normal_key(key): key for key in _KEYS}
    for written, value in yaml.load(split(text).yaml, yaml.CBaseLoader).items():
        key, line = spellings.get(normal_key(written)), document.line_of(normal_key(written))
        if key is None:
            continue
        if written != key:
            yield line, f"`{written}` must be spelled `{key}`."
        if key == "metadata":
            if not isinstance(value, dict) or not all(isinstance(v, str) for v in value.values()):
                yield line, "`metadata` must map names to texts."
        elif not isinstance(value, str):
            how = ", with spaces between the tools" if key == "allowed-tools" else ""
            yield line, f"`{key}` must be one text{how}."
        elif key == "compatibility" and not value.strip():
            yield line, "`compatibility` is empty. Fill it in, or leave it out."


def _advice(text: str, document: Document, folder: Path) -> Iterator[tuple[int, str]]:
    for key in document.values.keys() - set(map(normal_key, _KEYS)):
        yield document.line_of(key), f"`{key}` is not in the specification. A client may ignore it."
    body = document.body
    first_line = text.removesuffix(body).count("\n") + 1
    if not body.strip():
        yield document.line_of("description"), "The skill has no instructions."
    if len(text.splitlines()) > MAX_LINES or len(body.encode()) > MAX_TOKENS * BYTES_PER_TOKEN:
        limits = f"{MAX_LINES} lines or {MAX_TOKENS:,} tokens"
        yield first_line, f"It is longer than {limits}. Move details to `references/`."
    if fence := unclosed_fence(body):
        yield first_line + fence[0], "This code fence is never closed."
    for line, target in links(body):
        if fault := _fault_of_link(target, folder):
            yield first_line + line, fault


def _fault_of_link(target: str, folder: Path) -> str:
    try:
        address = urlsplit(target)
        if address.scheme or address.netloc or not address.path:
            return ""
        path = normpath(unquote(address.path))
        if path.split("/")[0] in ("", ".."):
            return f"The link to {path} leads out of the skill, and may break in a copy of it."
        return "" if (folder / path).exists() else f"The skill links to {path}, which it lacks."
    except (OSError, ValueError):
        return f"The link to {target[:80]} cannot be followed."
