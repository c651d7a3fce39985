"""Lists and paths as a colleague would say them."""

import re
from collections.abc import Collection, Sequence


def series(items: Sequence[str], last: str = "and", most: int | None = None) -> str:
    """`a, b and c`. Past `most` items, the rest are counted."""
    if most is not None and len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1} more"]
    return f" {last} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def short_name(path: str, others: Collection[str]) -> str:
    """The shortest ending of a path that none of the others has."""
    parts = path.split("/")
    for start in reversed(range(len(parts))):
        ending = "/".join(parts[start:])
        if not any(other != path and f"/{other}".endswith(f"/{ending}") for other in others):
            return ending
    return path


def as_pattern(path: str) -> str:
    """The path pattern for just this file. Without a slash, it would match at any depth."""
    pattern = re.sub(r"[][*?{}\\!#]", r"\\\g<0>", path)
    return pattern if "/" in path else f"/{pattern}"
