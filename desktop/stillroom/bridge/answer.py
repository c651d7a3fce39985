"""What a tool answers."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    """The same answer twice: a client hands its model one form or the other."""

    text: str
    data: dict[str, Any]
