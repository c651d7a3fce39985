"""Path patterns, as `applies_to` and checks write them."""

import re
import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice

from stillroom.core.errors import FormatError

MAX_EXPANSIONS = 256
MAX_PATTERNS = 1000
MAX_PATTERN_LENGTH = 1000
MAX_CHARACTERS = 30_000

# A route's parameter as web frameworks name files: `[id]`, `[...path]`, `[[...slug]]`. Not what is
# plainly a character class, as in `[Mm]akefile`, `*.[ch]` or `[a-z]`.
_PARAMETER = re.compile(r"(?<![\w.*\[\]\\])\[\[?(?:\.\.\.)?(?!\w-\w)\w[\w=-]*\]\]?(?![\w\[])")
_BRACKET_IN_CLASS = re.compile(r"(?<!\\)\[([\[\]])\]")
# A comma separates patterns, unless it is inside braces.
_TYPED_PATTERN = re.compile(r"(?:\{[^{}]*\}|[^,，\n])+")
_WINDOWS_SEPARATOR = re.compile(r"\\(?=[\w*])")


def split_patterns(text: str) -> tuple[str, ...]:
    """Path patterns typed in one line, with commas between them."""
    patterns = filter(None, map(str.strip, _TYPED_PATTERN.findall(text)))
    return tuple(each if "/" in each else _WINDOWS_SEPARATOR.sub("/", each) for each in patterns)


def matches_any(path: str, patterns: Sequence[str]) -> bool:
    """Whether a project-relative path is in scope. No patterns at all mean the whole project.

    A pattern without `/` matches at any depth, a folder stands for all that is in it, and one that
    starts with `!` excludes.
    """
    return not patterns or matcher(tuple(patterns))(path)


@lru_cache(maxsize=1024)
def matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    """Compiles patterns, raising `FormatError` for one that cannot be used."""
    every_line = (line for pattern in patterns for line in readings(pattern))
    lines = list(islice(every_line, MAX_PATTERNS + 1))
    if len(lines) > MAX_PATTERNS or sum(map(len, lines)) > MAX_CHARACTERS:
        raise FormatError(
            f"The path patterns stand for more than {MAX_PATTERNS:,} patterns or "
            f"{MAX_CHARACTERS:,} characters.",
            "Use a wildcard.",
        )
    # Matched apart: in one gitignore list, `!folder` would not reach the files inside it.
    is_included = _compile([line for line in lines if not line.startswith("!")] or ["*"])
    excluded = [line[1:].removeprefix("./") for line in lines if line.startswith("!")]
    if not excluded:
        return is_included
    is_excluded = _compile(excluded)
    return lambda path: is_included(path) and not is_excluded(path)


def _compile(lines: list[str]) -> Callable[[str], bool]:
    from pathspec import PathSpec

    try:
        # Python warns that a class such as `[[a]` may one day mean more in a regular expression.
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            spec = PathSpec.from_lines("gitignore", map(_as_text, lines), backend="re2")
    except (ValueError, re.error) as error:
        raise FormatError(f"A path pattern is not valid: {error}.") from error
    return lambda path: spec.match_file(path if path.isascii() else _as_text(path))


def _as_text(name: str) -> str:
    """RE2 takes only valid text, which a file's name need not be."""
    return name.encode(errors="replace").decode()


def readings(pattern: str) -> list[str]:
    """The plain patterns that one stands for. `[id]` is a name as well as a character class."""
    found = []
    for written in expand_braces(pattern):
        line = _BRACKET_IN_CLASS.sub(r"\\\1", written)
        parameters = _PARAMETER.findall(line)
        if all(map(_is_class, parameters)):
            found.append(line)
        if parameters:
            found.append(_PARAMETER.sub(lambda name: re.sub(r"[\[\]]", r"\\\g<0>", name[0]), line))
    return found


def _is_class(parameter: str) -> bool:
    """`[user-id]` is none: its range runs backwards."""
    ranges = re.findall(r"(?=(.)-(.))", parameter[1:-1])
    return not parameter.startswith(("[[", "[.")) and all(low <= high for low, high in ranges)


def expand_braces(pattern: str) -> list[str]:
    """`src/*.{ts,tsx}` as `src/*.ts` and `src/*.tsx`."""
    pattern = pattern.strip().removeprefix("./")
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise FormatError(f"A path pattern is over {MAX_PATTERN_LENGTH:,} characters long.")
    if "{" not in pattern:
        return [pattern]
    import bracex

    try:
        return bracex.expand(pattern, keep_escapes=True, limit=MAX_EXPANSIONS)
    except (bracex.ExpansionLimitException, RecursionError) as error:
        raise FormatError(
            f"The pattern {pattern} stands for more than {MAX_EXPANSIONS} patterns."
        ) from error
