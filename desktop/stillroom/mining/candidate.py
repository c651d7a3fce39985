"""What a miner proposes, before its evidence is weighed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

Value = TypeVar("Value")

MIN_SITES = 5
MIN_FILES = 3
# A convention that lives in two files has to be repeated more.
MIN_SITES_IN_TWO_FILES = 8
MIN_SHARE = 0.9


@dataclass(frozen=True)
class Candidate:
    """A check that may hold, with the words for its card.

    `interest`, from 0 to 1, is its surprise: how much a new contributor would gain from being
    told. `key` must not depend on counts, and rival forms share one. `applies_to` is only for a
    convention that makes no sense elsewhere: weighing narrows the scope as the evidence demands.
    """

    key: str
    noun: str
    interest: float
    title: str
    when: str
    do: str
    dont: str
    why: str
    check: Mapping[str, Any]
    applies_to: tuple[str, ...] = ()
    # What it asks for, where two different checks can ask for the same.
    asks: str = ""
    # Whether it is good practice anywhere, so that exceptions are likely mistakes.
    is_good_practice: bool = False
    # Whether it prefers one form to others, so that a project can be moving towards it.
    is_preference: bool = False
    # The linters' rules that ask for the same, such as `ruff B904`.
    enforced_by: tuple[str, ...] = ()


def commonest(values: Iterable[Value]) -> Value:
    return Counter(values).most_common(1)[0][0]


def listed(names: Iterable[str], last_joiner: str = "and") -> str:
    """`a, b and c`."""
    *others, last = names
    return f"{', '.join(others)} {last_joiner} {last}" if others else last


def quoted(names: Iterable[str], last_joiner: str = "and") -> str:
    return listed((f"`{name}`" for name in names), last_joiner)
