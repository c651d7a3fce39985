"""What every file starts with: a licence, a directive such as "use strict", a pragma."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from stillroom.mining.candidate import MIN_SITES, Candidate
from stillroom.mining.corpus import Corpus
from stillroom.mining.snippets import SNIPPETS

_LICENCE_LINTS = (
    "ruff CPY001", "golangci goheader", "eslint header/header", "eslint notice/notice",
    "swiftlint file_header", "header licenseHeader", "header licenseHeaderFile",
    "header license-maven-plugin", "header file_header_template", "header --header",
)  # fmt: skip


class _Kind(NamedTuple):
    """`find` picks the part of a header that stays the same from file to file and year to year."""

    key: str
    find: re.Pattern[str]
    title: str = "Start each file with {phrase}"


_LICENCE = "Start each file with the licence header"
# Of two kinds with one key, the first that holds is the more exact.
_KINDS = (
    _Kind("licence", re.compile(r"SPDX-License-Identifier: [\w.+-]+")),
    _Kind(
        "licence",
        re.compile(
            r"Licensed (under|to) the( [A-Z][\w-]*)+|Use of this source code is governed"
            r"|Permission is hereby granted|This (source code|file|program) is \w+ \w+"
            r"|(MIT|BSD|GNU|Mozilla)( [A-Z]\w+)* Licen[sc]e"
        ),
        _LICENCE,
    ),
    _Kind("licence", re.compile("Copyright"), "Start each file with the copyright notice"),
    _Kind("directive", re.compile(r"(?<=['\"])use (strict|client|server)(?=['\"])")),
    _Kind("pragma", re.compile(r"@flow|@ts-check|@format|mypy: [\w-]+|coding[:=] ?utf-?8")),
)
_WEAKER = 0.95


def propose(corpus: Corpus) -> Iterator[Candidate]:
    headers = [fact["header"] for _, fact in corpus.each("file")]
    for rank, kind in enumerate(_KINDS):
        phrases = Counter(match.group() for each in headers if (match := kind.find.search(each)))
        for phrase, count in phrases.most_common(1):
            if count >= MIN_SITES:
                yield _candidate(corpus, kind, phrase, 0.75 * _WEAKER**rank)


def _candidate(corpus: Corpus, kind: _Kind, phrase: str, interest: float) -> Candidate:
    write = SNIPPETS[corpus.language]
    is_directive = kind.key == "directive"
    header = f'"{phrase}";' if is_directive else f"{write.comment} {phrase}"
    do = f"Put `{header}` first."
    if kind.key == "licence":
        do = f'Copy the header of a neighbouring file, which says "{phrase}".'
    code = write.define_class("Example")
    has_code = {"imports": {"matches": "."}} if corpus.language == "python" else {}
    code = f"{write.import_module('os')}\n{code}" if has_code else code
    return Candidate(
        key=f"header:{kind.key}",
        noun="files",
        interest=interest,
        title=kind.title.format(phrase=f'"{phrase}"' if is_directive else phrase),
        when="Adding a file",
        do=do,
        dont="Start straight with the code.",
        why="The project's other files start so.",
        enforced_by=_LICENCE_LINTS if kind.key == "licence" else ("eslint strict",) * is_directive,
        check={
            "each": "file",
            # An empty `__init__.py` needs none.
            "where": has_code,
            "require": {"header": f"*{phrase}*"},
            "passes": f"{header}\n{code}",
            "fails": code,
        },
    )
