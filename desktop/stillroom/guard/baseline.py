"""The baseline: violations that are known, so that only new ones fail.

A violation is known by its file and its code, never by its line. Its function and its neighbouring
lines only tell twins apart.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import asdict, dataclass
from operator import attrgetter

from stillroom.core.errors import FormatError
from stillroom.core.known_files import digest_of
from stillroom.core.text import decode, encode
from stillroom.guard.report import Finding

FORMAT = 1

_MEND = "Mend the line, or write the baseline afresh with `stillroom baseline`."
_SHOWN_CHARACTERS = 100
# Enough for a wrapped call, without tying a violation to the whole of a long callback.
_MAX_SITE_LINES = 8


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


def known_at(finding: Finding, lines: Sequence[str]) -> Known:
    if finding.whole_file:
        # It is reported at line 1, whatever that line comes to hold.
        return Known(finding.path, "", "", "", "")
    first, last = finding.line - 1, min(finding.end_line, finding.line + _MAX_SITE_LINES) - 1
    before = _first_filled(lines, range(first - 1, -1, -1))
    after = _first_filled(lines, range(finding.end_line, len(lines)))
    site = "".join(lines[first : last + 1])
    return Known(
        finding.path, finding.function, finding.code, _digest(site), _digest(before + after)
    )


def recognise(
    found: Sequence[Known], baseline: Iterable[Known], is_gone: Callable[[str, str], bool]
) -> set[int]:
    """The indexes of the violations in `found` that the baseline holds. Each entry excuses one.

    `is_gone(path, function)` says whether that function no longer exists.
    """
    recognised: set[int] = set()
    unused = list(baseline)
    for fields in (("function", "neighbours"), ("function",), ("neighbours",)):
        unused = _pair(found, unused, attrgetter("path", "digest", *fields), recognised)
    # A mended violation's entry must not excuse a new one, so these need a sign of a rename.
    renamed = [entry for entry in unused if entry.function and is_gone(entry.path, entry.function)]
    _pair(found, renamed, attrgetter("path", "digest"), recognised)
    return recognised


def relocated(
    baseline: Iterable[Known], gone: Container[str], found: Iterable[Known]
) -> list[Known]:
    """The baseline, with the entries of files that are gone moved to where their code now is.

    `found` must cover the whole project. Otherwise each copy of a renamed file would be excused.
    """
    likeness = attrgetter("digest", "function", "neighbours")
    entries = list(baseline)
    unexplained: dict[Hashable, list[Known]] = defaultdict(list)
    for violation in (Counter(found) - Counter(entries)).elements():
        unexplained[likeness(violation)].append(violation)
    for index, entry in enumerate(entries):
        if entry.digest and entry.path in gone and unexplained[likeness(entry)]:
            entries[index] = unexplained[likeness(entry)].pop(0)
    return entries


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


def _first_filled(lines: Sequence[str], indexes: range) -> str:
    return next((lines[index] for index in indexes if lines[index].strip()), "")


def _row(number: int, line: str) -> dict[str, str]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        is_marker = line.startswith(("<<<<<<<", "=======", ">>>>>>>"))
        cause = "a merge conflict" if is_marker else "a line that is not a JSON object"
        raise FormatError(f"The baseline holds {cause}.", _MEND, line=number)
    return {key.lower(): str(value) for key, value in row.items()}


def _digest(code: str) -> str:
    """Blind to spacing, and to trailing commas, so that reformatting keeps a violation known."""
    return digest_of("".join(code.split()).replace(",)", ")").encode(errors="replace"))[:12]
