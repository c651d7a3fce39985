"""Alembic's Recipes: those that it writes today, and its older templates. Each makes one card."""

import re
from pathlib import PurePosixPath
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.core.errors import FormatError
from stillroom.core.text import one_line
from stillroom.importing.checks import Check
from stillroom.importing.finding import RuleFile
from stillroom.importing.header import Header, read_header
from stillroom.importing.passages import Passage
from stillroom.importing.sections import Section
from stillroom.importing.titles import shortened
from stillroom.recipes.recipe import KINDS, Recipe, Source
from stillroom.source.languages import LANGUAGES

_SOURCE = re.compile(r"(?P<path>[^\s:]*[./][^\s:]+)(?::(?P<line>[0-9]{1,9})(?:-[0-9]+)?)?")
_FIRST_HEADING = re.compile(r"\s*#{1,6}[^\S\n]+(.+)")


def alembic_passages(file: RuleFile, text: str) -> list[Passage]:
    """None for a Recipe that was retired there."""
    header = read_header(text)
    if header.is_set("deprecated") or header.text("lifecycle", "status").lower() == "deprecated":
        return []
    body = header.body.strip() or str(_part(header, "_content").get("markdown") or "")
    heading = _FIRST_HEADING.match(body)
    title = one_line(header.text("title") or (heading[1] if heading else ""))
    if heading and one_line(heading[1]) == title:
        body = body[heading.end() :].strip()
    do, dont = header.text("doclause"), header.text("dontclause")
    if not (body or do or dont):
        raise FormatError("The Recipe is empty.")

    code, exceptions = header.text("corecode"), header.text("whennottouse")
    parts = [
        header.text("summary_en"),
        header.text("summary_cn"),
        body,
        f"````\n{code}\n````" if one_line(code) not in one_line(body) else "",
        f"When not to use it:\n\n{exceptions}" if exceptions else "",
    ]
    checks, notes = _guards(header)
    recipe = Recipe(
        title=shortened(title or PurePosixPath(file.path).stem),
        kind=_kind(header),
        applies_to=_files_in(header.text("language").lower()),
        when=header.text("whenclause", "whentouse"),
        do=do,
        dont=dont,
        sources=_sources(header),
        checks=checks,
        body="\n\n".join(filter(None, parts)),
    )
    line = text.count("\n", 0, max(text.find("\ntitle:"), 0) + 1) + 1
    # The id follows a candidate when it is published, and so moved.
    key = f"imported:alembic:{header.text('id') or file.path}"
    return [Passage(key, file, Section((), line, line, recipe.body), recipe, notes=notes)]


def _part(header: Header, key: str) -> dict[str, Any]:
    value = header.values.get(key)
    return value if isinstance(value, dict) else {}


def _guards(header: Header) -> tuple[tuple[Check, ...], tuple[str, ...]]:
    """Its regular expressions as checks, and a note on each guard that cannot be one."""
    guards = _part(header, "_constraints").get("guards")
    checks, notes = [], []
    for number, guard in enumerate(guards if isinstance(guards, list) else (), 1):
        try:
            checks.append(_check(guard))
        except FormatError as error:
            notes.append(f"Its guard {number} is left out. {error.cause}")
    return tuple(checks), tuple(notes)


def _check(guard: Any) -> Check:
    if not isinstance(guard, dict) or guard.get("type") == "ast" or not guard.get("pattern"):
        raise FormatError("It is not a regular expression.")
    check = {"each": "text", "matches": str(guard["pattern"]), "in": ["code", "strings"]}
    if message := one_line(str(guard.get("message") or "")):
        check["message"] = message
    parse_check(check)
    return check


def _kind(header: Header) -> str:
    if (kind := header.text("kind").lower()) in KINDS:
        return kind
    is_rule = re.search("standard|style|practice|constraint", header.text("knowledgetype"))
    return "rule" if is_rule else "pattern"


def _files_in(name: str) -> tuple[str, ...]:
    for language in LANGUAGES.values():
        if name in (language.name, *language.nicknames):
            return tuple(f"*{suffix}" for suffix in sorted(language.grammars))
    return ()


def _sources(header: Header) -> tuple[Source, ...]:
    cited = _part(header, "_reasoning").get("sources")
    matches = (_SOURCE.fullmatch(str(each)) for each in (cited if isinstance(cited, list) else ()))
    return tuple(Source(m["path"], int(m["line"]) if m["line"] else None) for m in matches if m)
