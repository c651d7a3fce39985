"""The read-only methods that widgets, scripts and pipelines share: see `forge/methods.py`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

from stillroom.core.errors import RefusedError
from stillroom.forge import methods, permissions
from stillroom.forge.methods import READS, Row
from stillroom.memory.memory import moment
from stillroom.memory.signal_log import SignalLog
from stillroom.memory.store import MemoryStore
from stillroom.source.tree import SourceTree
from stillroom.workspace.guard.checking import Checking, Options, Selection
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.scan.mapping import Mapping
from stillroom.workspace.search.searching import Searching

Read = Callable[[str, Any, Sequence[str]], list[Row]]


class Readings:
    def __init__(
        self,
        tree: SourceTree,
        library: Library,
        memories: MemoryStore,
        searching: Searching,
        checking: Checking,
        mapping: Mapping,
        signals: SignalLog,
    ) -> None:
        self._tree = tree
        self._library = library
        self._memories = memories
        self._searching = searching
        self._checking = checking
        self._mapping = mapping
        self._signals = signals

    def read(self, method: str, arguments: Any, granted: Sequence[str]) -> list[Row]:
        permissions.require(READS[method].permission, granted, method)
        readers: dict[str, Callable[[], list[Row]]] = {
            "recipes.list": self._recipes,
            "recipes.search": lambda: self._search("recipes", arguments),
            "memory.list": lambda: self._memory(arguments),
            "memory.search": lambda: self._search("memory", arguments),
            "guard.runs": lambda: [asdict(run) for run in reversed(self._checking.runs.trend())],
            "guard.findings": lambda: self._findings(arguments),
            "signals.list": lambda: self._signal_rows(arguments),
            "map.modules": lambda: self._modules(arguments.module),
            "files.list": lambda: self._files(granted),
            "files.read": lambda: self._lines(arguments.path, granted),
        }
        return readers[method]()

    def read_for_agent(self, method: str, arguments: Any, granted: Sequence[str]) -> list[Row]:
        """For code that nobody has accepted yet, and whose errors go back to its author."""
        if method not in methods.WITHHELD:
            return self.read(method, arguments, granted)
        permissions.require(READS[method].permission, granted, method)
        return []

    def _recipes(self) -> list[Row]:
        return [
            _row(recipe, "id title kind state path applies_to when do dont body")
            | {"has_checks": bool(recipe.checks)}
            for recipe in self._library.shelf().recipes
        ]

    def _search(self, scope: Literal["recipes", "memory"], asked: methods.Search) -> list[Row]:
        hits = self._searching.search(asked.query, scope=scope, limit=asked.limit).hits
        return [_row(hit, "id title kind score") for hit in hits]

    def _memory(self, asked: methods.MemoryList) -> list[Row]:
        kept = (memory for memory in self._memories.all() if memory.state != "forgotten")
        chosen = [memory for memory in kept if asked.kind in (None, memory.kind)]
        chosen.sort(key=lambda memory: moment(memory.at), reverse=True)
        return [
            _row(memory, "id text kind state author source at")
            | {"unreviewed": memory.is_unreviewed}
            for memory in chosen[: asked.limit]
        ]

    def _findings(self, asked: methods.GuardFindings) -> list[Row]:
        files = self._tree.survey().files if asked.paths else []
        paths = tuple(self._listed(path, files) for path in asked.paths)
        findings = self._checking.check_files(Selection(paths), Options(trend=False)).findings
        return [_row(each, "rule path line state message") for each in findings[: asked.limit]]

    def _listed(self, path: str, files: Sequence[str]) -> str:
        """Goes by the list of files, so that what is ignored looks like what is not there."""

        def is_listed(name: str) -> bool:
            return name == "." or any(f"{file}/".startswith(f"{name}/") for file in files)

        written = Path(os.path.relpath(self._tree.root / path, self._tree.root)).as_posix()
        if is_listed(written) and is_listed(real := self._tree.relative(written) or "."):
            return real
        raise RefusedError(f"{path} is ignored, or is no file of the project.")

    def _signal_rows(self, asked: methods.SignalList) -> list[Row]:
        latest = self._signals.read(asked.type)[-asked.limit :]
        return [{"at": signal.at, **signal.fields} for signal in reversed(latest)]

    def _modules(self, named: str) -> list[Row]:
        drawn = self._mapping.project_map()
        modules = [self._mapping.neighbourhood(named).module] if named else drawn.modules
        uses: dict[str, list[str]] = {}
        for link in drawn.links:
            uses.setdefault(link.source, []).append(link.target)
        return [
            _row(module, "id name layer files lines is_product is_gap recipes general_recipes")
            | {"uses": uses.get(module.id, [])}
            for module in modules
        ]

    def _files(self, granted: Sequence[str]) -> list[Row]:
        listed = (each for each in self._tree.survey().files if permissions.may_read(each, granted))
        return [{"path": path} for path in listed if not (self._tree.root / path).is_symlink()]

    def _lines(self, path: str, granted: Sequence[str]) -> list[Row]:
        # A link is judged by where it leads.
        real = self._tree.relative(path)
        if not permissions.may_read(real, granted):
            raise RefusedError(f"{path} is not under a granted glob.")
        if real not in self._tree.survey().files:
            raise RefusedError(f"{path} is ignored, or is no file of the project.")
        return [{"line": n, "text": text} for n, text in enumerate(self._tree.lines(real), 1)]


def _row(source: object, fields: str) -> Row:
    values = {field: getattr(source, field) for field in fields.split()}
    return {key: list(each) if isinstance(each, tuple) else each for key, each in values.items()}
