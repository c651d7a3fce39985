"""Where a file or a folder that is no longer in its place has gone."""

import posixpath
from collections import Counter
from functools import cache
from pathlib import PurePosixPath

from stillroom.evolution.definitions import overlap, telling_lines
from stillroom.evolution.drift_code import Code
from stillroom.evolution.pasts import Pasts
from stillroom.source.languages import language_of
from stillroom.source.screening import is_test

# Git's own threshold. A file that kept its name needs less.
_ALIKE = 0.5
_NAME_BONUS = 0.25
_MOST_VOTERS = 12
_ENTRY_FILES = ("__init__", "index", "mod", "main", "lib")


class Moves:
    def __init__(self, code: Code, pasts: Pasts) -> None:
        self._code = code
        self._pasts = pasts
        self._lines = cache(lambda path: telling_lines(code.content(path)))
        self.file = cache(self._file)
        self.folder = cache(self._folder)

    def place(self, path: str) -> str | None:
        """Of a file or a folder."""
        return self.file(path) or self._package(path) or self.folder(path)

    def _package(self, path: str) -> str | None:
        """A module that was split up into a new folder of its name."""
        folder = posixpath.splitext(path)[0]
        if folder == path or folder not in self._code.folders:
            return None
        past = next(self._pasts.of(path), None)
        seen = self._code.seen.get(path)
        moment = past.moment if past else seen.changed - 1 if seen else None
        newcomers = self._pasts.came_since(moment) if moment is not None else self._code.files
        inside = {each for each in self._code.files if each.startswith(f"{folder}/")}
        return folder if inside <= newcomers else None

    def _file(self, path: str) -> str | None:
        """Only a file that came later counts, since a look-alike that was there is no move."""
        code = self._code
        last_name = self._pasts.renamed(path)
        if last_name in code.files:
            return last_name
        if past := next(self._pasts.of(last_name), None):
            newcomers = self._pasts.came_since(past.moment)
            if found := self._most_alike(last_name, past.content, newcomers):
                return found
            # It may have been copied in one commit, and deleted in a later one.
            lines = telling_lines(past.content)
            namesakes = self._namesakes(last_name, code.files - newcomers)
            copies = [each for each in namesakes if overlap(lines, self._lines(each)) >= 0.9]
            return _only(copies) if len(lines) > 3 else None
        if seen := code.seen.get(path):
            newcomers = self._pasts.came_since(seen.changed - 1)
            twins = [each for each in newcomers if code.seen[each].digest == seen.digest != ""]
            return _only(twins) or _only(self._namesakes(path, twins or newcomers))
        is_telling = "." in path and PurePosixPath(path).stem not in _ENTRY_FILES
        return _only(self._namesakes(path, code.files)) if is_telling else None

    def _most_alike(self, path: str, content: bytes, candidates: set[str]) -> str | None:
        lines, name = telling_lines(content), _name(path)
        # Every folder's manifest or lock file has the same name, so that says nothing.
        bonus = _NAME_BONUS if language_of(path) else 0
        scores = [
            (
                overlap(lines, self._lines(each)) + bonus * (_name(each) == name),
                len(set(each.split("/")) & set(path.split("/"))),
                each,
            )
            for each in candidates
            if _is_same_kind(path, each)
        ]
        score, _, best = max(scores, default=(0, 0, ""))
        return best if score >= _ALIKE else None

    def _namesakes(self, path: str, candidates: set[str] | list[str]) -> list[str]:
        name = PurePosixPath(path).name
        return [each for each in candidates if each.rpartition("/")[2] == name]

    def _folder(self, folder: str) -> str | None:
        """Where most of its files went, with their places inside it."""
        files = self._pasts.files_in(folder)
        voters = files[:: len(files) // _MOST_VOTERS + 1]
        votes: Counter[str] = Counter()
        for old in voters:
            if new := self.file(old):
                depth = old.removeprefix(folder).count("/")
                votes["/".join(new.split("/")[:-depth])] += 1
        for winner, count in votes.most_common(1):
            if winner and 2 * count >= len(voters):
                return winner
        return None


def _only(paths: list[str]) -> str | None:
    return paths[0] if len(paths) == 1 else None


def _name(path: str) -> str:
    """A module that becomes a package keeps its name."""
    file = PurePosixPath(path)
    return (file.parent.name if file.stem in _ENTRY_FILES else file.stem).lstrip("_")


def _is_same_kind(old: str, new: str) -> bool:
    if language_of(old) and language_of(new):
        return is_test(old) == is_test(new) or _name(old) == _name(new)
    return PurePosixPath(old).suffix == PurePosixPath(new).suffix
