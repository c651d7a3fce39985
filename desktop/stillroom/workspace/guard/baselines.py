"""The baseline's files: one for each rule, so that undoing one accept touches no other's."""

from collections.abc import Sequence
from pathlib import Path

from stillroom.core.change import FileEdit
from stillroom.core.errors import FormatError
from stillroom.core.layout import BASELINE_FOLDER, resource_at
from stillroom.core.path_guard import real_path
from stillroom.guard.baseline import Baseline, Known, baseline_content, read_baseline
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.knowledge.shelf import Problem

MAX_BYTES = 20_000_000

_SUFFIX = ".jsonl"


class Baselines:
    """The baseline as it stands when this is made."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._contents: dict[str, bytes] = {}
        self._baselines: dict[str, Baseline] = {}
        self.problems: list[Problem] = []
        if real_path(root, BASELINE_FOLDER) == BASELINE_FOLDER:
            for file in sorted((root / BASELINE_FOLDER).rglob(f"*{_SUFFIX}")):
                self._read(file.relative_to(root).as_posix())

    def known(self, rule: Recipe) -> tuple[Known, ...]:
        baseline = self._baselines.get(self._path_of(rule))
        return baseline.known if baseline else ()

    def edits(self, rule: Recipe, known: Sequence[Known]) -> list[FileEdit]:
        """What makes these the rule's known violations."""
        path = self._path_of(rule)
        before = self._contents.get(path)
        after = baseline_content(Baseline(tuple(known), rule.card), like=before)
        return [] if after == before else [FileEdit(path, before, after)]

    def _path_of(self, rule: Recipe) -> str:
        own = f"{BASELINE_FOLDER}/{rule.id}{_SUFFIX}"
        if own in self._contents or not rule.card:
            return own
        return next((path for path, each in self._baselines.items() if each.card == rule.card), own)

    def _read(self, path: str) -> None:
        file = self._root / path
        try:
            if resource_at(real_path(self._root, path) or "") != "baseline" or not file.is_file():
                raise FormatError("This is a link, or not a file.")
            if file.stat().st_size > MAX_BYTES:
                raise FormatError(f"The baseline is larger than {MAX_BYTES // 10**6} MB.")
            self._contents[path] = file.read_bytes()
            self._baselines[path] = read_baseline(self._contents[path])
        except FormatError as error:
            self.problems.append(Problem(path, error.line, str(error)))
        except OSError as error:
            self.problems.append(Problem(path, 1, f"The file cannot be read: {error.strerror}."))
