"""The baseline: violations that are known, so that only new ones fail.

A violation is known by its file and its code, never by its line. Its function and its neighbouring
lines only tell twins apart.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass

from stillroom.core.errors import FormatError
from stillroom.core.known_files import digest_of
from stillroom.core.text import decode, encode

FORMAT = 1

_MEND = "Mend the line, or write the baseline afresh with `stillroom baseline`."
_SHOWN_CHARACTERS = 100


@dataclass(frozen=True, order=True)
class Known:
    """One violation. `code` is for people, and may be cut or redacted; `digest` is what counts."""

    path: str
    function: str
    code: str
    digest: str
    neighbours: str


@dataclass(frozen=True)
class Baseline:
    """One rule's known violations. `card` finds its Recipe again after that is renamed."""

    known: tuple[Known, ...]
    card: str = ""


def known_at(path: str, function: str, lines: Sequence[str], line: int | None) -> Known:
    """The violation at a line or, with None, of the file as a whole."""
    if line is None:
        return Known(path, "", "", "", "")
    code = "".join(lines[line - 1 : line]).strip()
    before = next((text for text in reversed(lines[: line - 1]) if text.strip()), "")
    after = next((text for text in lines[line:] if text.strip()), "")
    return Known(path, function, code, _digest(code), _digest(before + after))


def recognise(
    found: Sequence[Known], baseline: Iterable[Known], is_gone: Callable[[str], bool]
) -> set[int]:
    """The indexes of the violations in `found` that the baseline holds. Each entry excuses one."""
    likenesses: list[Callable[[Known], Hashable]] = [
        lambda each: (each.path, each.digest, each.function, each.neighbours),
        lambda each: (each.path, each.digest, each.function),
        lambda each: (each.path, each.digest),
    ]
    unused = list(baseline)
    recognised: set[int] = set()
    for likeness in likenesses:
        unused = _pair(found, unused, likeness, recognised)
    # What is left of a file that is gone may be in that file under another name.
    moved = [entry for entry in unused if entry.digest and is_gone(entry.path)]
    _pair(found, moved, lambda each: (each.digest, each.function, each.neighbours), recognised)
    return recognised


def read_baseline(content: bytes) -> Baseline:
    """Raises `FormatError`, with the line, if the file cannot be read."""
    lines = enumerate(decode(content).split("\n"), 1)
    rows = [(number, _row(number, line)) for number, line in lines if line.strip()]
    if not rows:
        return Baseline(())
    (first_line, header), *entries = rows
    if header.get("format") != str(FORMAT):
        raise FormatError(
            f"The baseline does not start with its format, or is in one newer than {FORMAT}.",
            "Upgrade Stillroom, or write it afresh with `stillroom baseline`.",
            line=first_line,
        )
    known = []
    for number, row in entries:
        if "path" not in row:
            raise FormatError("This entry has no `path`.", _MEND, line=number)
        known.append(Known(**{field: row.get(field, "") for field in Known.__annotations__}))
    return Baseline(tuple(known), header.get("card", ""))


def baseline_content(baseline: Baseline, like: bytes | None) -> bytes | None:
    """One line an entry, sorted, so that git merges it well. None if there is no entry."""
    from stillroom.core.redaction import redact

    if not baseline.known:
        return None
    rows = [{"format": FORMAT, "card": baseline.card}]
    rows += [
        {**asdict(entry), "code": redact(entry.code)[:_SHOWN_CHARACTERS]}
        for entry in sorted(baseline.known)
    ]
    filled = ({key: value for key, value in row.items() if value} for row in rows)
    return encode("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in filled), like)


def _pair(
    found: Sequence[Known],
    entries: Iterable[Known],
    likeness: Callable[[Known], Hashable],
    recognised: set[int],
) -> list[Known]:
    """Adds to `recognised` the violations that are like an entry, and returns the entries left."""
    waiting: dict[Hashable, list[Known]] = defaultdict(list)
    for entry in entries:
        waiting[likeness(entry)].append(entry)
    for index, violation in enumerate(found):
        if index not in recognised and waiting[likeness(violation)]:
            waiting[likeness(violation)].pop()
            recognised.add(index)
    return [entry for alike in waiting.values() for entry in alike]


def _row(number: int, line: str) -> dict[str, str]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        is_marker = line.startswith(("<<<<<<<", "=======", ">>>>>>>"))
        cause = "a merge conflict" if is_marker else "a line that is not a JSON object"
        raise FormatError(f"The baseline holds {cause}.", _MEND, line=number)
    return {key: str(value) for key, value in row.items()}


def _digest(code: str) -> str:
    """Blind to spacing, so that indenting or reformatting a line keeps it known."""
    return digest_of("".join(code.split()).encode(errors="replace"))[:12]
