"""What has become of a cited file or symbol."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import islice
from typing import NamedTuple

from stillroom.core.layout import OUR_FOLDER
from stillroom.evolution.definitions import Definition, Outline, mentions, split_symbol
from stillroom.evolution.drift_code import Code
from stillroom.evolution.moves import Moves
from stillroom.evolution.pasts import Past, Pasts
from stillroom.recipes.recipe import Source
from stillroom.source.languages import language_of
from stillroom.source.screening import is_test
from stillroom.source.tree import split_lines

# How alike two bodies must be. The less else two definitions share, the more.
_MOVED, _RENAMED, _MOVED_AND_RENAMED = 0.5, 0.75, 0.9
# A shorter body says too little about which definition it is.
_FEWEST_TOKENS = 20
_MOST_PASTS = 6
_NOT_A_PATH = re.compile(r"/|~|\.\./|\w+:|.*[*?\0]")


class Fate(NamedTuple):
    """`now` is None if it is gone, and `cited` itself if it is in place, on whatever line."""

    cited: Source
    now: Source | None

    @property
    def holds(self) -> bool:
        return self.now == self.cited


def in_project(source: Source) -> Source | None:
    """A citation as the tree names it. None for a link, a pattern, or a place elsewhere."""
    written, _, symbol = source.path.replace("\\", "/").replace("::", "#", 1).partition("#")
    path = posixpath.normpath(written)
    if _NOT_A_PATH.match(path) or path.startswith(OUR_FOLDER) or path in (".", ".."):
        return None
    is_line = re.fullmatch(r"L\d+(-L?\d+)?", symbol)
    path = re.sub(r":\d+[-:]\d+$", "", path)
    return Source(path, source.line, source.symbol or ("" if is_line else symbol))


class Fates:
    def __init__(self, code: Code, pasts: Pasts, moves: Moves) -> None:
        self._code = code
        self._pasts = pasts
        self._moves = moves
        self.of = cache(self._of)

    def _of(self, cited: Source) -> Fate:
        code = self._code
        path = cited.path if code.has(cited.path) else self._moves.place(cited.path)
        name = split_symbol(cited.symbol)[1]
        if name and path != cited.path and path in code.folders:
            # The file was split up, and the symbol may be in any part.
            path = None
        if path and not (re.fullmatch(r"[\w$]+", name) and code.content(path)):
            is_emptied = name and path in code.files and not code.tree.content(path)
            if not is_emptied:
                return Fate(cited, self._at(cited, path))
        return self._of_symbol(cited, path) if name else Fate(cited, None)

    def _of_symbol(self, cited: Source, path: str | None) -> Fate:
        """`path` is where its file is now."""
        code, name = self._code, split_symbol(cited.symbol)[1]
        if path and (here := code.outline(path).find(cited.symbol, cited.line)):
            return Fate(cited, cited if path == cited.path else _citing(cited, path, here))
        is_named = path is not None and mentions(code.content(path), name)
        if path and is_named and not code.outline(path).is_whole:
            return Fate(cited, self._at(cited, path))
        for past in islice(self._pasts.of(cited.path, cited.symbol, name), _MOST_PASTS):
            outline = code.outline_of(cited.path, past.content)
            if old := outline.find(cited.symbol, cited.line):
                now = self._moved(cited, old, past) or self._renamed(
                    cited, old, outline, past, path
                )
                # It may now be made in a way that is no definition, such as by assignment.
                is_bound = path and re.search(rf"\b{name}\s*=[^=]".encode(), code.content(path))
                return Fate(cited, now or (self._at(cited, path) if path and is_bound else None))
            if mentions(past.content, name) and isinstance(past.moment, int):
                # What was cited is a use of the name.
                return Fate(cited, self._at(cited, path) if path and is_named else None)
        if path and is_named:
            return Fate(cited, self._at(cited, path))
        namesakes = self._namesakes(cited, code.files)
        is_found = len(namesakes) == 1 and not _is_stand_in(namesakes[0][0], cited)
        return Fate(cited, _citing(cited, *namesakes[0]) if is_found else None)

    def _at(self, cited: Source, path: str) -> Source:
        """The citation in a file that may have moved, on the line that its code is on now."""
        if path == cited.path:
            return cited
        line, past = cited.line, next(self._pasts.of(cited.path), None)
        lines = split_lines(self._code.content(path))
        if line and past:
            blocks = SequenceMatcher(None, split_lines(past.content), lines).get_matching_blocks()
            line += next((b - a for a, b, size in blocks if a < line <= a + size), 0)
        return Source(path, line if line and line <= len(lines) else None, cited.symbol)

    def _namesakes(self, cited: Source, paths: Iterable[str]) -> list[tuple[str, Definition]]:
        name = split_symbol(cited.symbol)[1]
        holders = self._code.mentioning(name, (p for p in paths if _is_kin(p, cited.path)))
        self._code.read_outlines(holders)
        return [
            (path, each)
            for path in holders
            for each in self._code.outline(path).definitions
            if each.name == name and self._code.outline(path).find(cited.symbol)
        ]

    def _moved(self, cited: Source, old: Definition, past: Past) -> Source | None:
        """A method of another class is a move only if it is much the same, as in a new base."""
        namesakes = self._namesakes(cited, self._pasts.touched_since(past.moment))
        fitting = []
        for path, new in namesakes:
            likeness = old.likeness(new)
            if new.owner == old.owner:
                is_telling = len(namesakes) == 1 and len(old.name) > 5
                # If its old home now imports it, it may have been rewritten on the way.
                is_imported = mentions(self._code.content(cited.path), old.name)
                least = _MOVED / 2 if is_telling else _MOVED
                fits = likeness >= least or (is_telling and is_imported)
            else:
                fits = likeness >= _RENAMED and len(old.tokens()) >= _FEWEST_TOKENS
            if fits and not _is_stand_in(path, cited) and not self._pasts.defined(path, new, past):
                fitting.append((likeness, path, new))
        return _citing(cited, *max(fitting)[1:]) if fitting else None

    def _renamed(
        self, cited: Source, old: Definition, before: Outline, past: Past, path: str | None
    ) -> Source | None:
        is_long = len(old.tokens()) >= _FEWEST_TOKENS
        known = {(each.owner, each.name) for each in before.definitions}
        needed = {path: _RENAMED if is_long else _MOVED_AND_RENAMED} if path else {}
        if is_long:
            longest = max(map(str.strip, old.text.split("\n")[1:]), key=len, default=old.text)
            for other in self._pasts.touched_since(past.moment):
                if _is_kin(other, cited.path) and longest.encode() in self._code.content(other):
                    needed.setdefault(other, _MOVED_AND_RENAMED)
        fitting = [
            (likeness, other, new)
            for other, least in needed.items()
            for new in self._code.outline(other).definitions
            if new.kind == old.kind
            and (new.owner, new.name) not in known
            and (likeness := old.likeness(new)) >= least
            and (other == path or not self._pasts.defined(other, new, past))
        ]
        return _citing(cited, *max(fitting)[1:]) if fitting else None


def _citing(cited: Source, path: str, definition: Definition) -> Source:
    owner, name = split_symbol(cited.symbol)
    symbol = definition.name.join(cited.symbol.rsplit(name, 1))
    if owner[:1].isupper() and definition.owner:
        symbol = symbol.replace(owner, definition.owner, 1)
    return replace(cited, path=path, line=cited.line and definition.line, symbol=symbol)


def _is_stand_in(path: str, cited: Source) -> bool:
    """A test's namesake of something in the product is not where that has gone."""
    return is_test(path) and not is_test(cited.path)


def _is_kin(path: str, other: str) -> bool:
    ours, theirs = language_of(path), language_of(other)
    if ours and theirs:
        return ours is theirs or {ours.name, theirs.name} <= {"javascript", "typescript", "tsx"}
    return posixpath.splitext(path)[1] == posixpath.splitext(other)[1]
