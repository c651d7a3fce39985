"""Taking names apart, in any language's spelling."""

import re
from functools import lru_cache
from typing import NamedTuple

from stillroom.source.facts import Fact, as_written

_SEPARATOR = re.compile(r"::|[./]")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_HEAD = re.compile(r"[\w$]*")


class Name(NamedTuple):
    """A name in full, and as some file writes it after importing it."""

    resolved: str
    written: str

    @classmethod
    def of(cls, fact: Fact) -> "Name":
        return cls(fact["name"], as_written(fact, "name")[0])

    @classmethod
    def all_in(cls, fact: Fact, field: str) -> list["Name"]:
        return [
            cls(*pair) for pair in zip(fact.get(field, ()), as_written(fact, field), strict=True)
        ]

    @classmethod
    def plain(cls, name: str) -> "Name":
        """A name that is written in full, but for the folders of an import path."""
        return cls(name, name.rpartition("/")[2])

    @classmethod
    def method(cls, method: str) -> "Name":
        return cls.plain(f"target.{method}")


def parts_of(name: str) -> list[str]:
    return _SEPARATOR.split(name)


def prefixes_of(name: str) -> list[str]:
    """`a.b.c` as `a`, `a.b` and itself."""
    return [*(name[: match.start()] for match in _SEPARATOR.finditer(name)), name]


def last_name(name: str) -> str:
    return name.rpartition(".")[2].rpartition("::")[2]


def head_of(name: str) -> str:
    return match.group() if (match := _HEAD.match(name)) else ""


def short_name(name: str) -> str:
    """Enough of a full name for a reader to know it: `json.loads`, `Command::new`."""
    starts = [0, *(match.end() for match in _SEPARATOR.finditer(name))]
    return name[starts[max(0, len(starts) - 2)] :]


@lru_cache(maxsize=65536)
def words_of(name: str) -> list[str]:
    """`parseURL_now` as `parse`, `url` and `now`."""
    return [word.lower() for word in _WORD.findall(name)]


def library_of(name: str) -> str:
    """The package that a full name comes from. On a code host, that is its repository."""
    host, _, rest = name.partition("/")
    if "." in host and rest:
        return parts_of(rest.split("/")[:2][-1])[0]
    return name.rpartition(".")[0] if rest else parts_of(name)[0]
