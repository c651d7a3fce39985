"""How cited code used to look: as an earlier review kept it, or else as git has it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from stillroom.core.git import ask_git
from stillroom.evolution.definitions import Definition
from stillroom.evolution.drift_code import Code
from stillroom.evolution.drift_store import DriftStore
from stillroom.guard.git_changes import contents_at, differing_paths

_MOST_COMMITS = 4
_MOST_RENAMES = 10
_RECENT_COMMITS = 100


class Past(NamedTuple):
    """A file as it was at a commit, or at the review of that number."""

    content: bytes
    moment: str | int


class Pasts:
    def __init__(self, code: Code, store: DriftStore) -> None:
        self._code = code
        self._store = store
        self._root = code.tree.root
        self._has_git = (self._root / ".git").exists() and bool(
            ask_git(self._root, "rev-parse", "--quiet", "--verify", "HEAD")
        )
        self._git = cache(self._ask)
        self.touched_since = cache(self._touched_since)
        self.came_since = cache(self._came_since)

    def of(self, path: str, symbol: str | None = None, word: str = "") -> Iterator[Past]:
        """The latest first. With `word`, git is asked only of commits that added or removed it."""
        if kept := self._store.kept(path, symbol):
            yield Past(kept[1], kept[0])
        for commit in self._commits(path, word):
            if content := contents_at(self._root, commit, [path]).get(path):
                yield Past(content, commit)

    def lately(self, path: str, symbol: str) -> Iterator[bytes]:
        """As kept for a symbol, and as the last commits had it. This searches no history."""
        if kept := self._store.kept(path, symbol):
            yield kept[1]
        for commit in self._recent_commits():
            if path in self._differing(commit):
                yield contents_at(self._root, commit, [path]).get(path, b"")

    def defined(self, path: str, definition: Definition, past: Past) -> bool:
        """Whether another file is known to have held a definition at that time already."""
        if isinstance(past.moment, str):
            content = contents_at(self._root, past.moment, [path]).get(path, b"")
        else:
            review, content = self._store.kept(path) or (0, b"")
            content = content if review <= past.moment else b""
        then = self._code.outline_of(path, content).definitions if content else []
        return any((each.owner, each.name) == (definition.owner, definition.name) for each in then)

    def files_in(self, folder: str) -> list[str]:
        """Those that a folder held before it went."""
        inside = f"{folder}/"
        if seen := sorted(path for path in self._code.seen if path.startswith(inside)):
            return seen
        listings = (
            self._git("ls-tree", "-rz", "--name-only", commit, "--", inside)
            for commit in self._commits(folder)
        )
        return next(filter(None, listings), [])

    def vanished(self) -> set[str]:
        """The files that git lost lately, or is about to."""
        options = ("-z", "--name-only", "--no-renames", "--diff-filter=D")
        commits = self._recent_commits()
        return {path for each in commits for path in self._git("diff", *options, each, "--")}

    def renamed(self, path: str) -> str:
        """The last name that git's commits gave a file, or its own."""
        for _ in range(_MOST_RENAMES):
            log = ("log", "-z", "-1", "--format=%H", "--no-renames", "--diff-filter=D", "HEAD")
            fields = [
                field
                for commit in self._git(*log, "--", path)
                for field in self._git(
                    "diff-tree", "-r", "-z", "-M", "--name-status", "--diff-filter=R",
                    f"{commit}^", commit,
                )
            ]  # fmt: skip
            renames = dict(zip(fields[1::3], fields[2::3], strict=True))
            path = renames.get(path, path)
            if path not in renames.values() or path in self._code.files:
                break
        return path

    def _recent_commits(self) -> list[str]:
        """The last two, and one from a while ago."""
        log = ("log", "-z", "--first-parent", f"--max-count={_RECENT_COMMITS}", "--format=%H")
        recent = self._git(*log, "HEAD", "--")
        return list(dict.fromkeys([*recent[:2], *recent[-1:]]))

    def _differing(self, commit: str) -> list[str]:
        return self._git("diff", "-z", "--name-only", "--no-renames", commit, "--")

    def _commits(self, path: str, word: str = "") -> Iterator[str]:
        """Those that may hold an earlier form of a path. Other branches and tags come last."""
        if not self._has_git:
            return
        yield "HEAD"
        log = ["log", "-z", f"--max-count={_MOST_COMMITS}", "--format=%H", "--no-textconv"]
        log += [f"-G{word}"] if re.fullmatch(r"\w+", word) else []
        for commit in self._git(*log, "HEAD", "--", path):
            yield f"{commit}^"
        for commit in self._git(*log, "--all", "--not", "HEAD", "--", path):
            yield commit

    def _touched_since(self, moment: str | int) -> set[str]:
        if isinstance(moment, str):
            return self._code.files.intersection(differing_paths(self._root, moment))
        return {path for path in self._code.files if self._code.seen[path].changed > moment}

    def _came_since(self, moment: str | int) -> set[str]:
        if isinstance(moment, str):
            return self._code.files.difference(self._git("ls-tree", "-rz", "--name-only", moment))
        return {path for path in self._code.files if self._code.seen[path].born > moment}

    def _ask(self, *arguments: str) -> list[str]:
        """The fields that git prints, or none."""
        if not self._has_git:
            return []
        options = ("--literal-pathspecs", "-c", "log.showSignature=false", "-c", "log.follow=false")
        answer = ask_git(self._root, *options, *arguments) or ""
        return [field.strip("\n") for field in answer.split("\0") if field.strip("\n")]
