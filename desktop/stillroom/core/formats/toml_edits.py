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
from stillroom.core.formats.toml_keys import key_in
from stillroom.core.settings.faults import MEND


def with_values(text: str, values: Mapping[tuple[str, ...], object]) -> str:
    """Each value is under its keys, the outermost first. None removes what is there."""
    wanted = tomllib.loads(text)
    for keys, value in values.items():
        _set(wanted, keys, value)
    # A heading goes with its last value, unless a comment might go too.
    if "#" not in text:
        values = {**values, **{(name,): None for name in _emptied(wanted, values)}}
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


def _set(table: object, keys: Sequence[str], value: object, *, is_name: bool = False) -> None:
    """A provider's name is the person's own, and is taken as it is spelt."""
    if not isinstance(table, MutableMapping):
        raise FormatError(f"There is a value where `{keys[0]}` needs a table.", MEND)
    key, inner_keys = keys[0] if is_name else key_in(table, keys[0]), keys[1:]
    if not inner_keys:
        if value is None:
            table.pop(key, None)
        # To Python, `true` equals 1.
        elif table.get(key) != value or isinstance(table[key], bool) != isinstance(value, bool):
            table[key] = value
    elif key in table:
        _set(table[key], inner_keys, value, is_name=keys[0] == "providers" and not is_name)
    elif value is not None:
        for inner_key in reversed(inner_keys):
            value = {inner_key: value}
        table[key] = value


def _emptied(table: Mapping[str, Any], values: Mapping[tuple[str, ...], object]) -> list[str]:
    return [keys[0] for keys in values if keys[1:] and table.get(key_in(table, keys[0])) == {}]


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
