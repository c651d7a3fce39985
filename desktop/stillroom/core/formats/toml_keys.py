"""Keys in a TOML text: however they are spelt, and the lines that they stand on."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

# A key, after those of the tables around it.
Keys = tuple[str, ...]

_HEADING = re.compile(r"\s*\[+([^\[\]]+)\]")
_ASSIGNMENT = re.compile(r"([^=#]+)=")


def spelling(key: str) -> str:
    """The same for `Rules-Off` as for `rules_off`."""
    return key.strip().lower().replace("-", "_")


def key_in(table: Mapping[str, Any], key: str) -> str:
    """The key as the table spells it, if the table has it."""
    return next((each for each in table if spelling(each) == key), key)


def line_of(text: str, keys: Sequence[str]) -> int:
    """Where the key is set, or else the nearest table around it. No TOML library tells."""
    wanted = tuple(map(spelling, keys))
    lines: dict[Keys, int] = {}
    for line, found in _keys_by_line(text):
        for length in range(1, len(found) + 1):
            lines.setdefault(found[:length], line)
    around = (wanted[:length] for length in range(len(wanted), 0, -1))
    return next((lines[each] for each in around if each in lines), 1)


def key_on(text: str, line: int) -> str:
    """The dotted key that a line sets, if any. The text need not be valid."""
    return next((".".join(keys) for number, keys in _keys_by_line(text) if number == line), "")


def likely_key(key: str, known: Iterable[str]) -> str | None:
    """The dotted key that was probably meant: one spelt much the same, here or in another table."""
    from difflib import get_close_matches

    by_name = {each.rpartition(".")[2]: each for each in known}
    names = get_close_matches(spelling(key).rpartition(".")[2], by_name, n=1, cutoff=0.75)
    return by_name[names[0]] if names else None


def _keys_by_line(text: str) -> Iterator[tuple[int, Keys]]:
    table: Keys = ()
    for number, line in enumerate(text.split("\n"), 1):
        if heading := _HEADING.match(line):
            table = _split(heading[1])
            yield number, table
        elif assignment := _ASSIGNMENT.match(line):
            yield number, table + _split(assignment[1])


def _split(dotted: str) -> Keys:
    # No setting lies deeper.
    return tuple(spelling(part.strip().strip("\"'")) for part in dotted.split(".")[:3])
