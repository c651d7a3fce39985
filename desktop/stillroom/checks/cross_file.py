"""The facts that no file shows by itself: dependencies, cycles and companions."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from stillroom.checks.check import Check
from stillroom.checks.kinds import PLACEHOLDER, RELATIONS
from stillroom.core.globs import expand_braces, matches_any
from stillroom.core.progress import Progress, no_progress
from stillroom.source.facts import Fact
from stillroom.source.reading import Reading
from stillroom.source.tree import SourceTree

_SPECIAL = re.compile(r"[][*?{}\\!#]")
_WILDCARD = re.compile(r"(?<!\\)[*?[]")


class CrossFile:
    """`files` are all those of the project. A fact's `note` adds to the check's message."""

    def __init__(
        self,
        tree: SourceTree,
        checks: Iterable[Check],
        files: Sequence[str],
        *,
        contents: Mapping[str, bytes] = {},
        use_cache: bool = True,
        progress: Progress = no_progress,
    ) -> None:
        self._tree = tree
        self._files = files
        self._contents = contents
        self._candidates: dict[str, list[str]] = {}
        self._relations: Mapping[str, Mapping[str, Sequence[Fact]]] = {}
        if kinds := {check.each for check in checks if check.each in RELATIONS}:
            from stillroom.panorama.relations import relation_facts

            self._relations = relation_facts(
                tree, kinds, contents=contents, use_cache=use_cache, progress=progress
            )

    def facts(self, check: Check, reading: Reading) -> list[Fact]:
        if check.each == "file":
            [fact] = reading.facts.get("file") or [{"line": 1}]
            return [{**fact, **self._companions(check, reading.path)}]
        if reading.path not in self._relations:
            return [{"line": 1, "doubt": "the imports of this file were not resolved"}]
        spans = {fact["line"]: {"span": fact["span"]} for fact in reading.facts.get("import", ())}
        return [
            {**fact, **spans.get(fact["line"], {}), "note": _note(fact)}
            for fact in self._relations[reading.path][check.each]
        ]

    def _companions(self, check: Check, path: str) -> Fact:
        asked = [each for each in check.conditions if each.field == "companion"]
        found = tuple(
            pattern for each in asked for pattern in each.values if self._exists(pattern, path)
        )
        missing = [
            f"`{_fill(pattern, path).removeprefix('/')}`"
            for each in asked
            for pattern in each.values
            if each in check.require and each.operator != "not" and pattern not in found
        ]
        note = f"No file matches {' or '.join(missing)}." if missing else ""
        return {"companion": found, "note": note}

    def _exists(self, template: str, path: str) -> bool:
        """Whether another file matches. Trying every file for every file would be quadratic."""
        for pattern in expand_braces(_fill(template, path)):
            name = pattern.rpartition("/")[2]
            if _WILDCARD.search(name) or "." not in name:
                word = max(re.findall(r"\w+", re.sub(r"\[.*\]", "*", pattern)), key=len, default="")
                candidates = [each for each in self._any_like(template) if word in each]
            else:
                candidates = self._by_name.get(re.sub(r"\\(.)", r"\1", name), [])
            if any(
                each != path and matches_any(each, [pattern]) and self._is_there(each)
                for each in candidates
            ):
                return True
        return False

    def _is_there(self, path: str) -> bool:
        """Git lists a file until its deletion is staged."""
        return path in self._contents or (self._tree.root / path).exists()

    def _any_like(self, template: str) -> list[str]:
        """The files whose name could match, whatever the placeholders stand for."""
        if template not in self._candidates:
            name = PLACEHOLDER.sub("?*", template.rpartition("/")[2]) or "*"
            self._candidates[template] = [path for path in self._files if matches_any(path, [name])]
        return self._candidates[template]

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for path in self._files:
            paths.setdefault(path.rpartition("/")[2], []).append(path)
        return paths


def _fill(template: str, path: str) -> str:
    folder, _, name = path.rpartition("/")
    values = {"stem": name.rpartition(".")[0] or name, "name": name, "folder": folder}
    filled = PLACEHOLDER.sub(lambda match: _SPECIAL.sub(r"\\\g<0>", values[match[1]]), template)
    return filled.replace("//", "/")


def _note(fact: Fact) -> str:
    if "through" in fact:
        return f"The cycle runs through {', '.join(fact['through'])}."
    return f"This imports {fact['to']}." if fact.get("to") else ""
