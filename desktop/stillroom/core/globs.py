"""Path patterns, as `applies_to` and checks write them."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from stillroom.core.errors import FormatError

MAX_EXPANSIONS = 256


def matches_any(path: str, patterns: Sequence[str]) -> bool:
    """Whether a project-relative path is in scope. No patterns at all mean the whole project.

    A pattern without `/` matches at any depth, a folder stands for all that is in it, and one that
    starts with `!` excludes.
    """
    return not patterns or matcher(tuple(patterns))(path)


@lru_cache(maxsize=1024)
def matcher(patterns: tuple[str, ...]) -> Callable[[str], bool]:
    """Compiles patterns, raising `FormatError` for one that cannot be used."""
    lines = [line for pattern in patterns for line in expand_braces(pattern)]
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
        return PathSpec.from_lines("gitignore", lines, backend="re2").match_file
    except ValueError as error:
        raise FormatError(f"A path pattern is not valid: {error}.") from error


def expand_braces(pattern: str) -> list[str]:
    """`src/*.{ts,tsx}` as `src/*.ts` and `src/*.tsx`."""
    pattern = pattern.strip().removeprefix("./")
    if "{" not in pattern:
        return [pattern]
    import bracex

    try:
        return bracex.expand(pattern, keep_escapes=True, limit=MAX_EXPANSIONS)
    except bracex.ExpansionLimitException as error:
        raise FormatError(
            f"The pattern {pattern} stands for more than {MAX_EXPANSIONS} patterns."
        ) from error
