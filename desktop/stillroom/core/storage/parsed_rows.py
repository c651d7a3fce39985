"""Rows that are read again and again, of which only the new and the changed are parsed."""

from collections.abc import Callable
from typing import Generic, TypeVar

from stillroom.core.storage.database import Database

Parsed = TypeVar("Parsed")


class ParsedRows(Generic[Parsed]):
    """It knows a row by its text, so no write, purge or restore can leave it behind."""

    def __init__(self, database: Database, sql: str, parse: Callable[[str], Parsed]) -> None:
        """`sql` gives one text, with a line for each row: row by row, a busy thread would take
        the GIL at every step.
        """
        self._database, self._sql, self._parse = database, sql, parse
        self._known: dict[str, Parsed] = {}

    def read(self) -> list[Parsed]:
        text, known = self._database.value(self._sql), self._known
        lines = text.split("\n") if text else ()
        self._known = fresh = {line: known.get(line) or self._parse(line) for line in lines}
        return list(fresh.values())
