"""The kinds of value that a setting takes. Each reads what people write, or gives None."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol, TypeVar

from stillroom.core.formats.toml_keys import spelling

Value_co = TypeVar("Value_co", covariant=True)

_ON, _OFF = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
# The largest that a float, and so JSON, holds exactly.
_LARGEST = 2**53


class Kind(Protocol[Value_co]):
    @property
    def expected(self) -> str:
        """Ends the sentence "It must be …"."""

    def read(self, written: object) -> Value_co | None: ...


@dataclass(frozen=True)
class OneOf:
    choices: tuple[str, ...]

    @property
    def expected(self) -> str:
        *others, last = (f'"{choice}"' for choice in self.choices)
        return f"{', '.join(others)} or {last}"

    def read(self, written: object) -> str | None:
        by_spelling = {spelling(choice): choice for choice in self.choices}
        return by_spelling.get(spelling(written)) if isinstance(written, str) else None


class Flag:
    expected = "true or false"

    def read(self, written: object) -> bool | None:
        word = str(written).strip().lower()
        return word in _ON if word in _ON + _OFF else None


class Line:
    expected = "one line of text, in quotes"

    def read(self, written: object) -> str | None:
        return written.strip() if isinstance(written, str) and written.isprintable() else None


class Names:
    expected = 'a list of names, such as ["first", "second"]'

    def read(self, written: object) -> tuple[str, ...] | None:
        items = [written] if isinstance(written, str) else written
        if not isinstance(items, list | tuple) or not all(isinstance(i, str) for i in items):
            return None
        names = {name.strip().lower() for item in items for name in item.split(",")}
        return tuple(sorted(names - {""}))


@dataclass(frozen=True)
class Count:
    least: int = 0
    most: int | None = None

    @property
    def expected(self) -> str:
        if self.most is None:
            return f"a whole number, {self.least} or more"
        return f"a whole number from {self.least} to {self.most}"

    def read(self, written: object) -> int | None:
        number = _number(written)
        is_whole = isinstance(number, int)
        if number is not None and is_whole and self.least <= number <= (self.most or _LARGEST):
            return int(number)
        return None


@dataclass(frozen=True)
class Seconds:
    most: int

    @property
    def expected(self) -> str:
        return f"a number above 0, and {self.most} at most"

    def read(self, written: object) -> float | None:
        number = _number(written)
        return number if number is not None and 0 < number <= self.most else None


def _number(written: object) -> float | None:
    """An `int` if it is whole."""
    if isinstance(written, int | float | str) and not isinstance(written, bool):
        with suppress(ValueError, OverflowError):
            number = float(written)
            return int(number) if number.is_integer() else number
    return None
