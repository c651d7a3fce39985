"""A version that a Recipe quotes from a manifest, such as the oldest Python that is supported."""

import re

from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import split_lines

_VERSION = re.compile(r"(?<![\w.])\d+(?:\.\d+)*(?!\w)")


def quoted_versions(recipe: Recipe) -> set[str]:
    return set(_VERSION.findall(f"{recipe.title} {recipe.do}"))


def raised(quoted: set[str], line: int, before: bytes, now: bytes) -> tuple[str, str, int] | None:
    """The old version, the new one and its line, if only the numbers of the cited line changed."""
    old_lines, new_lines = split_lines(before), split_lines(now)
    holding = [
        (abs(number - line), text, version, position)
        for number, text in enumerate(old_lines, 1)
        for position, found in enumerate(_VERSION.findall(text))
        for version in quoted
        if f"{found}.".startswith(f"{version}.")
    ]
    if not holding or min(holding)[1] in new_lines:
        return None
    _, old_line, version, position = min(holding)
    for number, text in enumerate(new_lines, 1):
        if _VERSION.sub("0", text) == _VERSION.sub("0", old_line) and text not in old_lines:
            parts = _VERSION.findall(text)[position].split(".")
            new = ".".join(parts[: version.count(".") + 1])
            return (version, new, number) if new != version else None
    return None
