"""Setting values in a TOML text, with its comments and layout left as they are."""

import tomllib
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Table

from stillroom.core.errors import FormatError


def with_values(text: str, values: Mapping[tuple[str, ...], object]) -> str:
    """Each value is under its keys, the outermost first. None removes what is there."""
    wanted = tomllib.loads(text)
    for keys, value in values.items():
        _set(wanted, keys, value)
    # Among dotted keys, tomlkit puts a new table where it swallows the lines that follow.
    with suppress(TOMLKitError, ValueError):
        document = tomlkit.parse(text)
        with _comments_kept_above_headings(document):
            for keys, value in values.items():
                _set(document, keys, value)
        written = document.as_string()
        if _without_empty_tables(tomllib.loads(written)) == _without_empty_tables(wanted):
            return written
    raise FormatError(
        "It is laid out in a way that Stillroom can read, but not edit.",
        "Make this change by hand, or write each table under a [heading] of its own.",
    )


def _set(table: MutableMapping[str, Any], keys: Sequence[str], value: object) -> None:
    key, *inner_keys = keys
    if not inner_keys:
        if value is None:
            table.pop(key, None)
        elif table.get(key) != value:
            table[key] = value
    elif key in table:
        _set(table[key], inner_keys, value)
    elif value is not None:
        for inner_key in reversed(inner_keys):
            value = {inner_key: value}
        table[key] = value


@contextmanager
def _comments_kept_above_headings(document: Container) -> Iterator[None]:
    """tomlkit counts them to the table before, and would move or remove them with that."""
    tables = list(_headed_tables(document))
    lines_above = []
    for earlier in tables[:-1]:
        body, lines = earlier.value.body, ""
        while body and body[-1][0] is None:
            lines = body.pop()[1].as_string() + lines
        lines_above.append(lines)
    yield
    for table, lines in zip(tables[1:], lines_above, strict=True):
        if lines:
            table.trivia.indent = lines + table.trivia.indent.lstrip("\n")


def _headed_tables(container: Container) -> Iterator[Table]:
    for key, item in container.body:
        if key and not key.is_dotted() and isinstance(item, Table):
            if not item.is_super_table():
                yield item
            yield from _headed_tables(item.value)


def _without_empty_tables(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    pruned = {key: _without_empty_tables(item) for key, item in value.items()}
    return {key: item for key, item in pruned.items() if item != {}}
