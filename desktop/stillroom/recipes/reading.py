"""A Recipe from the text of its file."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from pathlib import PurePosixPath
from typing import Any

from stillroom.checks.check import parse_check
from stillroom.core import globs
from stillroom.core.errors import FormatError
from stillroom.core.formats.front_matter import Document, read_document
from stillroom.core.globs import split_patterns
from stillroom.core.text import one_line
from stillroom.recipes.recipe import KINDS, RELATIONS, STATES, Recipe, Source

MAX_CHECKS = 100

_MOST_KEYS_DOUBTED = 100
_KEYS = {
    "title", "kind", "state", "priority", "applies_to", "when", "do", "dont", "sources", "checks",
    "read_by", *RELATIONS,
}  # fmt: skip
_OTHER_SPELLINGS = {
    "related": "related_to",
    "conflicts": "conflicts_with",
    "replaces": "supersedes",
}
_FENCED_CODE = re.compile(r"^(```|~~~).*?(?:^\1|\Z)", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"^#{1,6}[ \t]+(\S.*)$|^(\S.*)\n={3,}[ \t]*$", re.MULTILINE)
_PATH_AND_LINE = re.compile(r"(.+):([0-9]{1,9})")
_STRAY_KEY = re.compile(r"^(?:title|kind|state|priority|applies_to|checks):", re.MULTILINE)
_DASHES = re.compile(r"^[ \t]*(?:-{3,}|[—–]+)\s*$", re.MULTILINE)
_HASH_WORD = re.compile(r"\s(#\w+)")


def read_recipe(path: str, text: str) -> Recipe:
    """Raises `FormatError`, with the line, if the file is not a usable Recipe."""
    document = read_document(text)
    if not document.values:
        _refuse_stray_front_matter(text)
    stem = PurePosixPath(path).stem
    recipe = Recipe(
        id=stem,
        path=path,
        title=one_line(document.text("title")) or _heading(document.body) or stem,
        kind=_choice(document, "kind", KINDS),
        state=_choice(document, "state", STATES),
        priority=_priority(document),
        applies_to=_patterns(document),
        when=document.text("when"),
        do=document.text("do"),
        dont=document.text("dont"),
        sources=tuple(_sources(document)),
        checks=tuple(_checks(document)),
        related=_ids(document, "related"),
        depends_on=_ids(document, "depends_on"),
        conflicts=_ids(document, "conflicts"),
        replaces=_ids(document, "replaces"),
        card=document.text("card"),
        read_by=split_patterns(document.text("read_by").lower()),
        imported=document.text("imported"),
        body=document.body.strip("\n").rstrip(),
        doubts=(*_doubts(document), *_cut_texts(document, text)),
    )
    if not (document.text("title") or recipe.do or recipe.dont or recipe.checks or recipe.body):
        raise FormatError("The Recipe is empty.", "Give it a title or some text.")
    return recipe


def _refuse_stray_front_matter(text: str) -> None:
    """Read as prose, it would enforce nothing, and deliver even a retired Recipe."""
    prose = _FENCED_CODE.sub(lambda code: "\n" * code[0].count("\n"), text)
    if (key := _STRAY_KEY.search(prose)) and _DASHES.search(prose, key.end()):
        raise FormatError(
            "This looks like front matter, but the file does not open with it.",
            "Start the file with one line of three dashes, directly above the keys.",
            line=prose.count("\n", 0, key.start()) + 1,
        )


def _cut_texts(document: Document, text: str) -> Iterator[tuple[int, str]]:
    lines = text.split("\n")
    for key in filter(document.text, ("title", "when", "do", "dont")):
        number = document.line_of(key)
        word = _HASH_WORD.search("".join(lines[number - 1 : number]))
        if word and word[1] not in document.text(key):
            yield number, f"`{key}` ends at the comment `{word[1]}`. Put the text in quotes."


def _doubts(document: Document) -> Iterator[tuple[int, str]]:
    """Unknown keys are allowed, but `check:` for `checks:` would turn Guard off in silence."""
    for key in islice(document.values, _MOST_KEYS_DOUBTED):
        if key in RELATIONS and any(isinstance(item, Mapping) for item in document.items(key)):
            yield document.line_of(key), f"`{key}` takes the ids of Recipes, as in [one, another]."
        elif key not in _KEYS and key not in _OTHER_SPELLINGS.values():
            for meant in get_close_matches(key, _KEYS - document.values.keys(), 1, cutoff=0.8):
                yield document.line_of(key), f"`{key}` has no effect. Did you mean `{meant}`?"


def _ids(document: Document, key: str) -> tuple[str, ...]:
    """Each may be written as an id, as a file's name or path, or as a `[[wiki link]]`."""
    written = _texts([*document.items(key), *document.items(_OTHER_SPELLINGS.get(key, ""))])
    names = (name.strip(" \t[]") for text in written for name in re.split(r"[,;\n]", text))
    ids = (re.split(r"[/\\]", name)[-1].removesuffix(".md") for name in names)
    return tuple(dict.fromkeys(filter(None, ids)))


def _texts(items: list[Any]) -> Iterator[str]:
    for item in items:
        # To YAML, a wiki link is a list in a list.
        if isinstance(item, list):
            yield from _texts(item)
        elif item is not None and not isinstance(item, Mapping):
            yield str(item)


def _heading(body: str) -> str:
    heading = _HEADING.search(_FENCED_CODE.sub("", body))
    return re.sub(" #+$", "", one_line(heading[1] or heading[2])) if heading else ""


def _choice(document: Document, key: str, choices: tuple[str, ...]) -> str:
    value = document.text(key).lower() or choices[0]
    if value not in choices:
        raise FormatError(
            f"`{key}` cannot be `{value}`.",
            f"Use one of: {', '.join(choices)}.",
            line=document.line_of(key),
        )
    return value


def _priority(document: Document) -> int:
    try:
        return int(document.text("priority") or 0)
    except ValueError as error:
        raise FormatError(
            "`priority` must be a whole number.",
            "A higher one comes first.",
            line=document.line_of("priority"),
        ) from error


def _patterns(document: Document) -> tuple[str, ...]:
    patterns = split_patterns(document.text("applies_to"))
    try:
        if patterns:
            globs.matcher(patterns)
    except FormatError as error:
        error.line = document.line_of("applies_to")
        raise
    return patterns


def _sources(document: Document) -> list[Source]:
    sources = []
    for index, item in enumerate(document.items("sources")):
        source = _source(item)
        if source is None:
            raise FormatError(
                "A source needs a `path`, and its `line` must be a number.",
                "Write it as {path: src/app.py, line: 12}.",
                line=document.line_of("sources", index),
            )
        sources.append(source)
    return sources


def _source(item: Any) -> Source | None:
    if isinstance(item, str):
        place = _PATH_AND_LINE.fullmatch(item)
        return Source(place[1], int(place[2])) if place else Source(item)
    if not isinstance(item, Mapping):
        return None
    fields = {key.lower(): str(value) for key, value in item.items() if value is not None}
    line = fields.get("line", "")
    if not fields.get("path") or not re.fullmatch("[0-9]{0,9}", line):
        return None
    return Source(fields["path"], int(line) if line else None, fields.get("symbol", ""))


def _checks(document: Document) -> list[Mapping[str, Any]]:
    checks = document.items("checks")
    if len(checks) > MAX_CHECKS:
        raise FormatError(
            f"The Recipe has more than {MAX_CHECKS} checks.",
            "Split it.",
            line=document.line_of("checks"),
        )
    for index, check in enumerate(checks):
        try:
            if not isinstance(check, Mapping):
                raise FormatError("A check must be `key: value` lines, starting with `each`.")
            parse_check(check)
        except FormatError as error:
            error.line = document.line_of("checks", index)
            raise
    return checks
