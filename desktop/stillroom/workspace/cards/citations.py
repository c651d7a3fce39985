"""Verifying that the code which an agent cites exists."""

import re

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.layout import OUR_FOLDER
from stillroom.core.project import Project
from stillroom.core.proposals import Evidence
from stillroom.core.redaction import redact
from stillroom.recipes.recipe import Source
from stillroom.source.tree import SourceTree

HOW_TO_CITE = "Cite code as `src/app.py:12`, or as `src/app.py#name`."

_CITATION = re.compile(
    r"(?P<path>.*?)(?:(?::|#L)(?P<line>[0-9]{1,9})(?:-L?(?P<last_line>[0-9]{1,9})|:[0-9]+)?)?"
    r"(?:(?:#|::)(?P<symbol>[^/]+))?"
)
_DEFINING_WORD = r"\b(?:def|class|function|func|fn|fun|type|interface|struct|enum|const|var|import)"
_MAX_CODE_CHARACTERS = 200


def verify_citation(citation: str, project: Project, tree: SourceTree) -> tuple[Source, Evidence]:
    """Raises `RefusedError`, with the reason, unless the citation leads to code in the project."""
    parts = _CITATION.fullmatch(citation.strip())
    if parts is None or not parts["path"].isprintable() or not parts["path"]:
        raise RefusedError(f"{citation!r} is not a citation.", HOW_TO_CITE)
    try:
        path = project.relative(parts["path"])
        if path.startswith(f"{OUR_FOLDER}/"):
            raise NotFoundError(f"{path} is Stillroom's own file, not the project's code.")
        lines = tree.lines(path)
    except NotFoundError as error:
        raise RefusedError(f"Cannot verify {citation}: {error.cause}", HOW_TO_CITE) from error

    symbol = parts["symbol"] or ""
    number = _line_of(symbol, lines) if symbol else _first_line(lines)
    if number is None:
        missing = f"has no code that names {symbol}" if symbol else "is empty"
        raise RefusedError(f"Cannot verify {citation}: {path} {missing}.", HOW_TO_CITE)
    if parts["line"]:
        number = int(parts["line"])
        if number < 1 or max(number, int(parts["last_line"] or 0)) > len(lines):
            raise RefusedError(f"Cannot verify {citation}: {path} has lines 1 to {len(lines)}.")
        if not lines[number - 1].strip():
            raise RefusedError(f"Cannot verify {citation}: that line is blank.")
    code = redact(lines[number - 1].strip())[:_MAX_CODE_CHARACTERS]
    return Source(path, number, symbol), Evidence(path, number, code)


def _first_line(lines: list[str], pattern: str = r"\S") -> int | None:
    wanted = re.compile(pattern)
    return next((number for number, line in enumerate(lines, 1) if wanted.search(line)), None)


def _line_of(symbol: str, lines: list[str]) -> int | None:
    """Where the last part of a dotted name is defined, or else used. Every part must be there."""
    found = None
    for part in symbol.removesuffix("()").split("."):
        name = rf"(?<![\w$]){re.escape(part)}(?![\w$])"
        # A name in code stands beside a keyword or a sign. A word in a comment seldom does.
        found = _first_line(lines, rf"{_DEFINING_WORD}\s+{name}") or _first_line(
            lines, rf"{name}(?:[(\[<]|\s*[=:{{]|\.\w)|[@.(\[=]\s?{name}|^\s*{name},?\s*$"
        )
        if found is None:
            return None
    return found
