"""Dates as search terms of their own, so that "8 May" finds a day and "Python 3" does not."""

import re
from collections.abc import Iterator
from datetime import date

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {"sept": 9} | {
    spelling: number
    for number, name in enumerate(_MONTHS.split(), 1)
    for spelling in (name, name[:3])
}
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})(?![0-9])"
_DAY = r"([0-3]?[0-9])(?:st|nd|rd|th)?\b"
_IN_WORDS = (
    rf"(?i)\b(?P<lead>(?:in|of|since|during|last|early|late|mid) )?(?:{_DAY} (?:of )?)?"
    rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})\b(?:\.? {_DAY})?(?:,? ?{_YEAR})?"
)
_IN_DIGITS = (
    rf"(?<![0-9]){_YEAR}(?:[-/年](?P<month>[01]?[0-9])(?:[-/月](?P<day>[0-3]?[0-9]))?)?",
    r"(?<![0-9年])(?P<month>[01]?[0-9])月(?:(?P<day>[0-3]?[0-9])[日号])?",
)


def terms_of_day(day: date) -> list[str]:
    """One term for each way in which a query may name this day."""
    return _spellings(day.year, day.month, day.day)


def dates_in(query: str) -> dict[str, str]:
    """The terms for the dates that a query names, each with the words that named it."""
    named = {term: words.strip() for words, parts in _dates(query) for term in _spellings(*parts)}
    # "July 2023" does not ask for the rest of that year.
    narrowed = {term.partition("m")[0] for term in named if "m" in term}
    return {term: words for term, words in named.items() if term not in narrowed}


def _dates(query: str) -> Iterator[tuple[str, tuple[int, int, int]]]:
    for found in re.finditer(_IN_WORDS, query):
        lead, day_before, month, day_after, year = found.groups("")
        day = day_before or day_after
        # Alone, "may" is a verb and "dec" an abbreviation.
        if (lead or day or year or len(month) > 3) and month.lower() in _MONTH_NUMBERS:
            parts = (int(year or 0), _MONTH_NUMBERS[month.lower()], int(day or 0))
            yield found[0].removeprefix(lead), parts
    for pattern in _IN_DIGITS:
        for found in re.finditer(pattern, query):
            named = {name: int(digits) for name, digits in found.groupdict("0").items()}
            yield found[0], (named.get("year", 0), named["month"], named["day"])


def _spellings(year: int, month: int, day: int) -> list[str]:
    """0 stands for a part that is not known."""
    terms = []
    if year:
        terms.append(f"0y{year}")
    if month:
        terms.append(f"0m{month}")
    if year and month:
        terms.append(f"0y{year}m{month}")
    if month and day:
        terms.append(f"0m{month}d{day}")
    return terms
