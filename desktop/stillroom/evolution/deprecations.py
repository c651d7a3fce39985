"""Whether the project has deprecated something that a Recipe recommends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stillroom.checks.check import parse_check
from stillroom.core.proposals import Evidence
from stillroom.evolution.definitions import Definition, Outline, split_symbol
from stillroom.evolution.drift_code import Code
from stillroom.evolution.named_places import Modules
from stillroom.recipes.recipe import Recipe
from stillroom.source.screening import is_test

_NAME = r"[A-Za-z_][\w.:]*\w"
_PREAMBLE = re.compile(r"\s*(?:@|#\[|\[|//|/\*|\*|#|\)|since\b|note\b)")
_MARK_ABOVE = re.compile(
    r"^\s*(?:(?:/\*\*|\*|///?)?\s*@(?:\w+\.)*deprecated\b|#\[deprecated|\[(?:System\.)?Obsolete"
    r"|(?://+|#|\*) ?Deprecated[:.]|@available\(.*\bdeprecated)",
    re.IGNORECASE | re.MULTILINE,
)
# At the body's own depth. A warning under an `if` is about one way of calling.
_MARK_INSIDE = (
    r'^{depth}(?:(?:"""|r""")?(?:\.\. deprecated::|Deprecated[:. ])'
    r"|(?:warnings\.)?warn\((?:[^\n]|\n{depth}[\s)])*?Deprecat\w*Warning)"
)
_ADVICE = re.compile(
    r"\b(?:use|favou?r of|replaced (?:by|with)|prefer)\s+"
    rf"(?::\w+:|\{{@link )?[`'\"\[~]*({_NAME})",
    re.IGNORECASE,
)
_TURNS_AWAY = re.compile(r"\b(?:not|never|instead of|rather than|avoid)\b[^.;]*", re.IGNORECASE)


class Deprecation(NamedTuple):
    name: str
    place: Evidence
    # What its note says to use, if the project defines that.
    successor: str
    successor_path: str


def recommended(recipe: Recipe) -> list[str]:
    """What its checks require, and what `do` or the title names as code."""
    advice = _TURNS_AWAY.sub("", f"{recipe.title}. {recipe.do}")
    if "deprecat" in f"{recipe.title} {recipe.do} {recipe.when}".lower():
        return []
    names = re.findall(rf"`@?({_NAME})(?:\([^`]*\))?`", advice)
    words = set(re.findall(r"\w+", advice))
    names += [each.symbol for each in recipe.sources if split_symbol(each.symbol)[1] in words]
    for check in map(parse_check, recipe.checks):
        # To require something of a call is to recommend the call.
        for each in (*check.require, *(check.where if check.each == "call" else ())):
            is_banned = each in check.where and any(r.field == "name" for r in check.require)
            if check.require and not is_banned and each.operator in ("any", "all"):
                names += (
                    each.values if each.field in ("name", "bases", "decorators", "calls") else ()
                )
    return sorted({name for name in names if "*" not in name})


def deprecations(recipe: Recipe, code: Code, modules: Modules) -> Iterator[Deprecation]:
    marked = [path for path in code.deprecating if not is_test(path)]
    cited = {source.path for source in recipe.sources}
    reported = set()
    for written in recommended(recipe) if marked else ():
        owner, name = split_symbol(written)
        for path in code.mentioning(name, marked):
            definition = code.outline(path).find(written)
            note = _note(code.outline(path), definition) if definition else ""
            if not definition or not note or name in reported:
                continue
            if owner and owner != definition.owner:
                is_meant = re.split(r"[./]", modules.name_of(path))[-1] == owner.rpartition("/")[2]
            else:
                is_meant = path in cited or _defining(written, code) == [path]
            if is_meant:
                reported.add(name)
                yield Deprecation(
                    name, code.evidence(path, definition.line), *_successor(note, name, path, code)
                )


def _defining(symbol: str, code: Code) -> list[str]:
    paths = code.mentioning(split_symbol(symbol)[1], (p for p in code.files if not is_test(p)))
    code.read_outlines(paths)
    return [path for path in paths if code.outline(path).find(symbol)]


def _note(outline: Outline, definition: Definition) -> str:
    """The text from the mark on, or none if the definition has no mark."""
    first = definition.line - 1
    while first > 0 and _PREAMBLE.match(outline.lines[first - 1]):
        first -= 1
    # In some grammars a definition starts at its annotations.
    last = definition.line
    while last < len(outline.lines) and _PREAMBLE.match(outline.lines[last - 1]):
        last += 1
    above = "\n".join(outline.lines[first:last])
    if mark := _MARK_ABOVE.search(above):
        return above[mark.start() :]
    if body := re.search(r":[ \t]*(?:#.*)?\r?\n([ \t]+)", definition.text):
        inside = re.compile(_MARK_INSIDE.format(depth=body[1]), re.MULTILINE)
        if mark := inside.search(definition.text):
            return definition.text[mark.start() :][:400]
    return ""


def _successor(note: str, name: str, path: str, code: Code) -> tuple[str, str]:
    for advised in _ADVICE.findall(note):
        successor = split_symbol(advised)[1]
        homes = [path] if code.outline(path).find(successor) else _defining(successor, code)
        if successor != name and len(homes) == 1:
            return successor, homes[0]
    return "", ""
