"""Users' regular expressions, which run in RE2, where matching takes linear time."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from stillroom.core.errors import FormatError


@lru_cache(maxsize=1024)
def compile_regex(pattern: str, *, by_line: bool = False) -> Any:
    """With `by_line`, `^` and `$` match at the ends of each line."""
    import re2

    try:
        regex = re2.compile(pattern, _options())
        return re2.compile(f"(?m){pattern}", _options()) if by_line else regex
    except (re2.error, UnicodeError) as error:
        reason = error.args[0]
        reason = reason.decode(errors="replace") if isinstance(reason, bytes) else reason
        raise FormatError(
            f"`{pattern}` is not a valid regular expression: {reason}.",
            "Use RE2 syntax, which has no lookaround and no backreferences.",
        ) from error


@lru_cache(maxsize=1024)
def holds_words_of(pattern: str) -> Callable[[bytes], bool]:
    """A test of whether a text holds the literal parts that any match of `pattern` needs."""
    import re2

    candidates = re2.Filter()
    candidates.Add(pattern, _options())
    candidates.Compile()
    return lambda text: bool(candidates.Match(text, potential=True))


def _options() -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    return options
