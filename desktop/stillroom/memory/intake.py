"""What a text goes through on its way in: secrets out, junk refused, cited files found."""

import os
import re
from pathlib import Path

from stillroom.core.errors import RefusedError
from stillroom.core.redaction import REDACTED, redact
from stillroom.core.text import one_line
from stillroom.memory.memory import KINDS, Kind

LONGEST = 4000
_LONGEST_LABEL = 300

_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]")
_PATH = re.compile(r"(?<![\w./@+-])[\w.@+-]+(?:/[\w.@+-]+)*", re.ASCII)
_TOOL_LINE = re.compile(
    r"""\s*(?:
        Traceback\ \(most | File\ ".*",\ line\ \d | at\ \S+.*:\d+\)?$
        | diff\ --git | @@\ - | (?:\+\+\+|---)\ [ab]/ | npm\ (?:ERR!|WARN) | [-d][rwx-]{9}
        | \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d | \[(?:DEBUG|INFO|WARN|WARNING|ERROR)\]
        | [=_-]{5,} | \S+:\d+:\d+: | \S+::\S+\ (?:PASSED|FAILED) | (?:Exit|exit)\ code:?\ \d+$
        | </?(?:tool_\w+|function_\w+|system-reminder) | [\[{]\s*(?:["{].*)?$ | "[\w-]+":\s
    )""",
    re.VERBOSE,
)


def cleaned(text: str) -> str:
    """Without secrets, and without what would steer a terminal."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return redact(_CONTROL.sub("", text)).strip()


def label(text: str) -> str:
    """A source or a conversation's name, as it is stored."""
    return one_line(cleaned(text))[:_LONGEST_LABEL]


def worth_keeping(text: str) -> str:
    """The text as it is stored. Raises `RefusedError` with the cause if it is junk."""
    text = cleaned(text)
    if len(text) > LONGEST:
        raise RefusedError(
            f"That is {len(text):,} characters, and a memory holds at most {LONGEST:,}.",
            "Say the one thing to remember, or write a Recipe.",
        )
    if not any(map(str.isalnum, text.replace(REDACTED, ""))):
        cause = "is only a secret, which is never kept" if REDACTED in text else "has no words"
        raise RefusedError(f"That {cause}.", "Say what to remember in a sentence.")
    # Indented lines go with the line above them, as the source lines of a traceback do.
    lines = [line for line in text.splitlines() if line[:1].strip() or _TOOL_LINE.match(line)]
    if all(map(_TOOL_LINE.match, lines[:1])) and _is_mostly_noise(lines):
        raise RefusedError("That is a tool's output.", "Say what it taught you, in a sentence.")
    return text


def secret_warnings(typed: str) -> tuple[str, ...]:
    """How what is stored differs from what was typed."""
    hides_one = cleaned(typed).count(REDACTED) > typed.count(REDACTED)
    return (f"Something looked like a secret, and was saved as {REDACTED}.",) if hides_one else ()


def kind_named(name: str) -> Kind:
    for kind in KINDS:
        if name.strip().casefold() == kind:
            return kind
    raise RefusedError(f"{redact(name)!r} is no kind of memory.", f"Use {', '.join(KINDS)}.")


def cited_paths(text: str, root: Path) -> tuple[str, ...]:
    """The project's files and folders that the text names."""
    names = (name.rstrip(".").removeprefix("./") for name in _PATH.findall(text))
    paths = (name for name in names if ("/" in name or "." in name) and ".." not in name)
    return tuple(path for path in dict.fromkeys(paths) if is_present(root, path))


def is_present(root: Path, path: str) -> bool:
    # Unlike `Path.exists`, this takes a name that is too long for a file as no file.
    return os.access(f"{root}/{path}", os.F_OK)


def _is_mostly_noise(lines: list[str]) -> bool:
    return 2 * sum(bool(_TOOL_LINE.match(line)) for line in lines) >= len(lines)
