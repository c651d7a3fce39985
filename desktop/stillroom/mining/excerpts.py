"""Quotes the project's code."""

import re
from textwrap import dedent

from stillroom.guard.rule import MAX_CODE_LENGTH
from stillroom.source.tree import SourceTree, split_lines

_MAX_LINES = 12
_DECORATOR = re.compile(r"\s*(@(?!interface|implementation)|#\[|\[[A-Z])")


class Excerpts:
    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self._files: dict[str, list[str]] = {}

    def lines(self, path: str) -> list[str]:
        if path not in self._files:
            self._files[path] = split_lines(self._tree.content(path))
        return self._files[path]

    def line(self, path: str, number: int) -> str:
        return "".join(self.lines(path)[number - 1 : number]).strip()

    def statement(self, path: str, number: int, *, is_definition: bool) -> str:
        """A line with its decorators, and the lines up to where its brackets close."""
        lines = self.lines(path)
        # The brace of a definition opens its body, which is not the point.
        opening, closing = ("([", ")]") if is_definition else ("([{", ")]}")
        start = end = min(number, len(lines))
        while start > 1 and _DECORATOR.match(lines[start - 2]):
            start -= 1
        text = "".join(lines[start - 1 : end])
        last = min(len(lines), start + _MAX_LINES)
        while end < last and sum(map(text.count, opening)) > sum(map(text.count, closing)):
            text += lines[end]
            end += 1
        shown = [each[:MAX_CODE_LENGTH] for each in lines[start - 1 : end]]
        if len(shown) > _MAX_LINES:
            shown[_MAX_LINES:] = [re.sub(r"\S.*", "...", shown[_MAX_LINES])]
        return dedent("\n".join(shown))


def fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"
