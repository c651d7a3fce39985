"""Removing secrets from incoming text, before anything stores it."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Any

REDACTED = "REDACTED"

_RANDOM_SWITCHES = 5
_READ_PAST_THE_CUT = 10_000

_SECRET_NAME = r"(?i:(?:password|passwd|secret|token|(?:api|access|private|secret)[_ -]?key))"
_SECRET_CONSTANT = r"\b[A-Z_]*(?:PASS|PWD|PASSWORD|SECRET|TOKEN|SECRET_KEY|API_KEY)"
_CHINESE_LEAD = r"(?:密码|密钥|口令|令牌)\s*(?:是|为|[:=\x{ff1a}])\s*"
# Five characters or more, with a letter and a digit in either order.
_MIXED = (
    r"((?:[A-Za-z][A-Za-z!@#%^&*_-]*[0-9]|[0-9]+[A-Za-z])[\w!@#%^&*+/=-]{3,}"
    r"|[A-Za-z]{4,}[0-9]+!?)"
)

# The one group of each pattern is the secret. RE2 keeps a long hostile text from stalling us.
_KNOWN_SHAPES = (
    r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----.*?(?:-----END [A-Z ]*-----|\z))",
    r"\b((?:AKIA|ASIA)[0-9A-Z]{16})\b",
    r"\b(gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,})",
    r"\b(sk-(?:ant|proj)-[\w-]{16,}|sk-[A-Za-z0-9]{20,}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,})",
    r"\b(xox[abeprs]-[A-Za-z0-9-]{10,}|AIza[\w-]{35})",
    r"\b(npm_[A-Za-z0-9]{36}|hf_[A-Za-z0-9]{30,}|pypi-[\w-]{50,})",
    r"\b(eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})",
    r"://[^\s:/@]*:([^\s/@${<][^\s/@]{2,})@",
    r"""(?i:password|passwd)["']?\s*[:=]\s*["']([^\s"'${<][^\s"']{5,})["']""",
    r"""(?:PASSWORD|PASSWD|SECRET|TOKEN|API_KEY)=([^\s"'`${<(.\[]{8,})(?:[\s`]|$)""",
    r"(?i:password|passwd)(?:\s*[:=]\s*| is )([A-Za-z]{4,}[0-9]{2,}!?)(?:[\s.,]|$)",
    r"hooks\.slack\.com/services/(T\w+/B\w+/\w{16,})",
    r"discord(?:app)?\.com/api/webhooks/\d+/([\w-]{30,})",
    r"\b(?:AccountKey|SharedAccessKey)=([\w+/=]{20,})",
    # A name in capitals that ends so holds a secret, if the value has a letter and a digit.
    rf"""{_SECRET_CONSTANT}["']?\]?\s*[:=]\s*["']{_MIXED}""",
    rf"\b[A-Z_]*_(?:PASS|PWD|KEY)={_MIXED}",
    rf"""(?:--(?:password|passwd|token|secret|api-key)[ =]["']?|\bmysql\w* [^\n]*? -p){_MIXED}""",
    r"""\bcurl [^\n]*?(?:-u|--user) ["']?[\w.@-]+:([^\s"'${<][^\s"']{3,})""",
    rf"""{_CHINESE_LEAD}["'`]?{_MIXED}""",
    # In a sentence, a password has both a letter and a digit, which "required" does not.
    rf"""(?:(?i:password|passphrase)(?: (?:for|of|to)(?: [\w.@-]+){{1,3}})? is |{_CHINESE_LEAD})"""
    r"""["'`]?((?:[A-Za-z][A-Za-z!@#%^&*_-]{4,}[0-9]|[A-Za-z@!#]+[0-9]+[A-Za-z@!#][\w@!#]{3})"""
    r"[\w!@#$%^&*+=-]*)",
)

# These also match ordinary code and prose, so the value must look random as well.
_SUSPECT_PLACES = (
    _SECRET_NAME + r"""["']?\]?(?:\s*[:=]\s*| is )["'`]?([^\s"'`()\[\]{}<>,;]{8,}[(\[]?)""",
    r"\b(?:Bearer|Basic) ([\w.~+/=-]{16,})",
)


def redact(text: str, already_in: str = "") -> str:
    """`text` without its secrets. One that is `already_in` the file being edited is left alone."""

    def hide(match: Any, is_secret: bool = True) -> str:
        whole: str = match.group()
        if not is_secret or match.group(1) in already_in:
            return whole
        start, end = (position - match.start() for position in match.span(1))
        return whole[:start] + REDACTED + whole[end:]

    # RE2 takes UTF-8, which a lone surrogate from a JSON escape cannot be written in.
    content = text.encode(errors="replace")
    text = content.decode()
    if not _any_pattern().search(content):
        return text
    for pattern in _compiled(_KNOWN_SHAPES):
        text = pattern.sub(hide, text)
    for pattern in _compiled(_SUSPECT_PLACES):
        text = pattern.sub(lambda match: hide(match, _looks_random(match.group(1))), text)
    return text


def redacted_start(text: str, characters: int) -> str:
    """Cuts after redacting, so that half a secret is never kept."""
    return redact(text[: characters + _READ_PAST_THE_CUT])[:characters]


def redact_all(value: Any) -> Any:
    """A JSON value with every text in it redacted."""
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, Mapping):
        return {redact_all(key): redact_all(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [redact_all(item) for item in value]
    return value


def _looks_random(value: str) -> bool:
    is_code = value.endswith(("(", "[")) or value.startswith("$")
    is_attribute = "." in value.strip(".") and all(map(str.isidentifier, value.split(".")))
    # Names and words such as `OAuth2Token` or `base64-encoded` seldom change kind of character.
    kinds = [(character.isalpha(), character.isdigit()) for character in value.strip(".")]
    switches = sum(first != second for first, second in pairwise(kinds))
    is_mixed = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    return is_mixed and switches >= _RANDOM_SWITCHES and not is_code and not is_attribute


@cache
def _any_pattern() -> Any:
    """Most texts hold no secret, and one pass tells so ten times sooner than a pass for each."""
    import re2

    return re2.compile("|".join(f"(?:{each})" for each in _KNOWN_SHAPES + _SUSPECT_PLACES).encode())


@cache
def _compiled(patterns: tuple[str, ...]) -> list[Any]:
    # Commands that take in no text never pay for the import.
    import re2

    return [re2.compile(pattern) for pattern in patterns]
