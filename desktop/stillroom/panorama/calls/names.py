"""The parts of a name, and what one can stand for."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from stillroom.panorama.calls.scope import Definition


class Beyond(Enum):
    EXTERNAL = "the language's or a third party's"
    UNKNOWN = "something that cannot be followed"


EXTERNAL, UNKNOWN = Beyond


class Space(NamedTuple):
    """A file or package that names are taken from."""

    place: str


# What a name stands for. None, where it is allowed, means that the name is not there at all.
Meaning = Definition | Space | Beyond

_SEPARATOR = re.compile(r"\.|::")


def one(meanings: Iterable[Meaning | None]) -> Meaning | None:
    """Where several things go by one name, none is picked."""
    found = {meaning for meaning in meanings if meaning}
    return UNKNOWN if len(found) > 1 else next(iter(found), None)


@lru_cache(maxsize=65536)
def split_name(written: str) -> tuple[str, ...]:
    return tuple(_SEPARATOR.split(written))


def bare(part: str) -> str:
    """Without the call or subscript that follows it."""
    return part.rstrip("()[]")


def is_type_name(name: str) -> bool:
    return name[:1].isupper() and not name.isupper()


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
