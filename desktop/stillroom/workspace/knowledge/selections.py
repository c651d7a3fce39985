"""The Recipe that is drafted from code which the person selected in an editor."""

import re
from textwrap import dedent

from stillroom.core.errors import RefusedError
from stillroom.core.layout import OUR_FOLDER
from stillroom.core.proposals import Evidence
from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.mining.excerpts import fenced
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of, suffix_of
from stillroom.source.listing import is_ignored
from stillroom.source.reading import Need
from stillroom.source.tree import SourceTree, split_lines
from stillroom.workspace.guard.buffers import Buffer, Span

MAX_SELECTED_CHARACTERS = 8000

_MAX_QUOTED_CHARACTERS = 200
_DEFINITIONS = ("class", "function")
# The space tells a comment from `#import` and `#[derive]`.
_COMMENT = re.compile(r"(?:#|//[/!]?|/\*\*?) +(?!stillroom:)(\w.*?)[ .]*(?:\*/)?")


def is_worth_a_card(buffer: Buffer, selection: Span) -> bool:
    """In Helix, a bare cursor selects one character."""
    return len(buffer.text[slice(*selection)].strip()) > 1


def draft_from(tree: SourceTree, buffer: Buffer, selection: Span) -> tuple[Recipe, Evidence]:
    path = buffer.path
    if f"/{OUR_FOLDER}/" in f"/{path}":
        raise RefusedError(f"{path} is Stillroom's own file, not the project's code.")
    if is_ignored(tree.root, path):
        raise RefusedError(f"{path} is ignored by git, and a Recipe is shared through git.")
    if not is_worth_a_card(buffer, selection):
        raise RefusedError("No code is selected.", "Select an example worth following.")
    if selection.end - selection.start > MAX_SELECTED_CHARACTERS:
        raise RefusedError(
            f"A card may quote {MAX_SELECTED_CHARACTERS} characters of code.", "Select less."
        )

    selected = buffer.text[slice(*selection)]
    start = selection.end - len(selected.lstrip("\ufeff \t\r\n"))
    line = buffer.line_at(start)
    # A selection often starts after its first line's indentation.
    first_line = buffer.line(line)
    indentation = first_line[: len(first_line) - len(first_line.lstrip())]
    code = indentation + buffer.text[start : selection.end].rstrip()
    code = redact(dedent("\n".join(split_lines(code.encode(errors="replace")))))

    opening = code.lstrip().partition("\n")[0][:_MAX_QUOTED_CHARACTERS]
    symbol = _first_definition(tree, buffer, range(line, line + code.count("\n") + 1))
    comment = _COMMENT.fullmatch(opening)
    subject = f"{symbol} in {path}" if symbol else f"{path}:{line}"
    language = language_of(path)
    recipe = Recipe(
        title=one_line(comment[1] if comment else f"Follow the pattern of {subject}"),
        kind="pattern",
        applies_to=(f"**/*{suffix_of(path)}",) if language else (),
        sources=(Source(path, line, symbol),),
        body=fenced(code, language.name if language else ""),
    )
    return recipe, Evidence(path, line, opening)


def _first_definition(tree: SourceTree, buffer: Buffer, lines: range) -> str:
    if not language_of(buffer.path):
        return ""
    facts = tree.read_content(buffer.path, buffer.content, tuple(map(Need, _DEFINITIONS))).facts
    defined: list[tuple[int, str]] = [
        (fact["line"], fact["name"])
        for kind in _DEFINITIONS
        for fact in facts.get(kind, ())
        if fact["line"] in lines and fact.get("name")
    ]
    return min(defined)[1] if defined else ""
