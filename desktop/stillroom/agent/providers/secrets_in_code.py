"""A stricter redaction for what leaves the machine, where losing a harmless value costs little."""

from functools import cache
from typing import Any

from stillroom.core.redaction import REDACTED, redact

_NAME = (
    r"(?:(?i:pass(?:word|wd|phrase)|secret|token|credentials?"
    r"|(?:api|access|private|secret|signing|encryption|license|master|auth)[_.-]?key)"
    r"|_(?i:pass|pwd|pw)|[a-z](?:Pass|Pwd)|[A-Z]_KEY)"
)
_TYPE = r"""(?:[ \t]*:[ \t]*[\w&'.\[\] |]+?|[ \t]+string)?"""
_LITERAL = r"""(?:[bru]|@)?["'`]([^\s"'`${<%][^\s"'`]{5,})["'`]"""

# The one group of each pattern is the secret.
_PLACES = (
    rf"""{_NAME}["']?\]?{_TYPE}[ \t]*(?::=|=>|={{1,3}}|:)[ \t]*{_LITERAL}""",
    # A default for a variable, or a header that is set: `get("API_TOKEN", "…")`.
    rf"""\(["'][\w.-]*{_NAME}["'],[ \t]*{_LITERAL}""",
    rf"""{_NAME}["']?[\])]?[ \t]+(?:\|\||\?\?|or)[ \t]+{_LITERAL}""",
    # A line of YAML, INI or properties, with or without its number before it.
    rf"(?m){_NAME}(?:[ \t]?=[ \t]?|: )([\w!@#%^&*+/=-]*[0-9][\w!@#%^&*+/=-]*)\r?$",
    r"\b(?:Bearer|Basic) ([\w.~+/=-]*[0-9][\w.~+/=-]*)",
)
_SHORTEST = 6


def redact_code(text: str) -> str:
    """Also hides a literal that is given a secret's name, however ordinary it looks."""
    text = redact(text)
    for pattern in _patterns():
        text = pattern.sub(_hidden, text)
    return text


def _hidden(match: Any) -> str:
    whole: str = match.group()
    value: str = match.group(1)
    names_a_variable = value.isupper() and value.replace("_", "").isalpha()
    if len(value) < _SHORTEST or names_a_variable:
        return whole
    start, end = (position - match.start() for position in match.span(1))
    return whole[:start] + REDACTED + whole[end:]


@cache
def _patterns() -> list[Any]:
    import re2

    return [re2.compile(pattern) for pattern in _PLACES]
