"""Stage 1 for a notes workspace, such as OpenClaw's: its files as sources."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from stillroom.core.errors import FormatError, NotFoundError
from stillroom.core.formats.front_matter import split
from stillroom.core.formats.slips import refuse_conflict_markers
from stillroom.core.redaction import redact
from stillroom.core.text import decode
from stillroom.delivery.rule_text import MARKER as GENERATED
from stillroom.soul.copies import with_copies_joined
from stillroom.soul.sources import Provenance, Source

MAX_BYTES = 20_000_000

# How far into a rule file that we wrote its marker can stand.
_TOP = 1000
_SUFFIXES = (".md", ".markdown", ".txt")
_NOT_NOTES = ("node_modules", "site-packages", "__pycache__")
_SOURCE_LINE = re.compile(
    r"""^["']?source["']?[^\S\n]*[:：]\s*(.*)""", re.IGNORECASE | re.MULTILINE
)
_NAMES = {
    Provenance.SELF: "self agent assistant ai",
    Provenance.CURATED: "curated user human person owner me",
    Provenance.EXTERNAL: "external third-party third_party review reviewer",
}
_PROVENANCES = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_OUR_BLOCK = re.compile(
    r"<!--\s*stillroom[^<>\n]*\b(?:begin|start)\b.*?(?:<!--\s*stillroom[^<>\n]*\bend\b[^<>]*>|\Z)",
    re.DOTALL | re.IGNORECASE,
)
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\Z)", re.DOTALL
)


@dataclass(frozen=True)
class Notes:
    sources: tuple[Source, ...]
    # Each names a file that was left out or is in doubt, and the cause.
    problems: tuple[str, ...]


def read_notes(folder: Path, *, include_soul: bool = False) -> Notes:
    if not folder.is_dir():
        raise NotFoundError(f"{folder} is not a folder.", "Name the folder that holds the notes.")
    root = folder.resolve()
    sources: list[Source] = []
    problems: list[str] = []
    for path in _paths(root, "", problems):
        if _is_named(path, "soul.md") and not include_soul:
            continue
        try:
            text = _text_of(root / path, include_soul)
        except FormatError as error:
            problems.append(f"{path} was left out. {error}")
        except OSError as error:
            problems.append(f"{path} was left out. {error.strerror}.")
        else:
            if text.strip():
                sources.append(Source(path, text, _provenance(path, text, problems), path))
    return Notes(with_copies_joined(sources), tuple(problems))


def _paths(root: Path, inside: str, problems: list[str]) -> Iterator[str]:
    try:
        entries = sorted(os.scandir(root / inside), key=lambda entry: entry.name)
    except OSError as error:
        problems.append(f"{inside or root} was left out. {error.strerror}.")
        return
    for entry in entries:
        path, is_note = inside + entry.name, entry.name.lower().endswith(_SUFFIXES)
        if entry.name.startswith(".") or entry.name in _NOT_NOTES:
            continue
        if (shown := path.encode(errors="replace").decode()) != path:
            problems.append(f"{shown} was left out. Its name is not UTF-8.")
        elif entry.is_symlink():
            # What a link inside the workspace leads to is read under its own name.
            target = Path(os.path.realpath(entry))
            if (is_note or target.is_dir()) and not target.is_relative_to(root):
                problems.append(f"{path} was left out. It is a link out of the workspace.")
        elif entry.is_dir():
            yield from _paths(root, f"{path}/", problems)
        elif is_note and entry.is_file():
            yield path


def _text_of(file: Path, include_soul: bool) -> str:
    if file.stat().st_size > MAX_BYTES:
        raise FormatError(f"The file is larger than {MAX_BYTES // 10**6} MB.", "Split it.")
    text = decode(file.read_bytes())
    if "\0" in text:
        raise FormatError("The file is not UTF-8 text.", "Save it as UTF-8.")
    if not include_soul:
        if GENERATED in text[:_TOP]:
            return ""
        text = _OUR_BLOCK.sub(_blank_lines, text)
    refuse_conflict_markers(text)
    # No line may move, or a trace would point at the wrong one.
    text = _PRIVATE_KEY.sub(_blank_lines, text)
    redacted = redact(text)
    if redacted.count("\n") == text.count("\n"):
        return redacted
    return "\n".join(map(redact, text.split("\n")))


def _blank_lines(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _provenance(path: str, text: str, problems: list[str]) -> Provenance:
    if _is_named(path, "soul.md"):
        return Provenance.SELF
    try:
        # Not read as YAML, which an agent's front matter often is not.
        declared = _SOURCE_LINE.search(split(text).yaml)
    except FormatError as error:
        declared = None
        if _SOURCE_LINE.search(text):
            problems.append(f"{path}: its `source:` was not read. {error}")
    if declared is None:
        return Provenance.CURATED if _is_named(path, "user.md") else Provenance.SELF
    name = re.search(r"\w[\w-]*", declared[1].casefold().replace("third party", "third-party"))
    if name and name[0] in _PROVENANCES:
        return _PROVENANCES[name[0]]
    problems.append(
        f"{path} counts as an agent's note, because `source: {declared[1][:40].strip()}` is not "
        "known. Write self, curated or external."
    )
    return Provenance.SELF


def _is_named(path: str, name: str) -> bool:
    return path.rpartition("/")[2].casefold() == name
