"""Keyword ranking over SQLite's FTS5."""

from dataclasses import dataclass

from stillroom.core.database import Database
from stillroom.search.terms import query_terms, terms

MAX_QUERY_CHARACTERS = 4000

# A half-typed word is no prefix of a stem ("warni" of "warn"), so `spellings` keeps words whole.
SCHEMA = """
    CREATE VIRTUAL TABLE stems USING fts5(
        title, summary, body, content='', contentless_delete=1, tokenize='porter unicode61'
    );
    CREATE VIRTUAL TABLE spellings USING fts5(
        title, summary, body, content='', contentless_delete=1, tokenize='unicode61'
    );
"""
_TABLES = ("stems", "spellings")
_FIELD_WEIGHTS = "5.0, 2.0, 1.0"


@dataclass(frozen=True)
class Text:
    """What is searched, in fields of falling weight."""

    title: str
    summary: str
    body: str


class TextIndex:
    """Lives in its owner's database, which must hold `SCHEMA`, and shares its transactions."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, number: int, text: Text) -> None:
        fields = [" ".join(terms(field)) for field in (text.title, text.summary, text.body)]
        for table in _TABLES:
            self._database.run(
                f"REPLACE INTO {table} (rowid, title, summary, body) VALUES (?, ?, ?, ?)",
                number,
                *fields,
            )

    def remove(self, number: int) -> None:
        for table in _TABLES:
            self._database.run(f"DELETE FROM {table} WHERE rowid = ?", number)

    def rank(self, query: str, *, while_typing: bool = False) -> list[tuple[int, float]]:
        """Every text that holds a term of the query, best first, with a score up to 1."""
        query = query[:MAX_QUERY_CHARACTERS]
        # Terms hold only letters and digits, and are quoted, so a query is never FTS5 syntax.
        wanted = [f'"{term}"' for term in query_terms(query)]
        if not wanted:
            return []
        scores = self._scores("stems", wanted)
        if while_typing and query[-1].isalnum():
            for number, score in self._scores("spellings", [f'"{terms(query)[-1]}"*']).items():
                scores[number] = scores.get(number, 0.0) + score
        best = max(scores.values(), default=1.0)
        ranked = sorted(scores.items(), key=lambda hit: (-hit[1], hit[0]))
        return [(number, score / best) for number, score in ranked]

    def _scores(self, table: str, wanted: list[str]) -> dict[int, float]:
        return self._database.pairs(
            f"SELECT rowid, -bm25({table}, {_FIELD_WEIGHTS}) FROM {table} WHERE {table} MATCH ?",
            " OR ".join(wanted),
        )
