"""The places that a Recipe names outside `sources`: in path patterns, and in its checks' names."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from stillroom.checks.check import parse_check
from stillroom.checks.kinds import PATH_FIELDS
from stillroom.core.globs import expand_braces
from stillroom.evolution.definitions import mentions
from stillroom.evolution.drift_code import Code
from stillroom.evolution.pasts import Pasts
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import language_of

_NAME_FIELDS = ("name", "bases", "decorators", "catches", "module", "target", "imports", "calls")
_SOURCE_ROOT = re.compile(r"^(?:.*/)?src/(?:\w+/(?:java|kotlin)/)?")


def pattern_places(recipe: Recipe) -> set[str]:
    """The files and folders that its patterns spell out from the project's root."""
    patterns = list(recipe.applies_to)
    for check in map(parse_check, recipe.checks):
        patterns += check.paths
        for each in check.conditions:
            patterns += (
                each.values if each.field in PATH_FIELDS and each.operator != "matches" else ()
            )
    return {place for pattern in patterns for place in places_in(pattern)}


def places_in(pattern: str) -> Iterator[str]:
    for plain in expand_braces(pattern.removeprefix("!")):
        parts = plain.strip("/").split("/")
        literal = next((at for at, part in enumerate(parts) if re.search(r"[*?[\\]", part)), None)
        # A bare name matches at any depth, so no move can strand it.
        if "/" in plain.rstrip("/") and (place := "/".join(parts[:literal])):
            yield place


class Modules:
    """The project's files by the names that code imports them under."""

    def __init__(self, code: Code, paths: Collection[str], pasts: Pasts | None = None) -> None:
        self._code = code
        self._pasts = pasts
        self._paths = paths
        module = re.search(rb"^module\s+(\S+)", code.content("go.mod"), re.MULTILINE)
        self._go_module = module[1].decode(errors="replace") if module else ""
        self._files: dict[str, list[str]] = defaultdict(list)
        for path in sorted(paths):
            self._files[self.name_of(path)].append(path)

    def name_of(self, path: str) -> str:
        language, stem = language_of(path), posixpath.splitext(path)[0]
        match language.name if language else "":
            case "go":
                return f"{self._go_module}/{posixpath.dirname(path)}".rstrip("/")
            case "javascript" | "typescript":
                return stem.removesuffix("/index")
            case "python":
                return self._within_package(stem).removesuffix("/__init__").replace("/", ".")
            case "java" | "kotlin":
                return _SOURCE_ROOT.sub("", stem).replace("/", ".")
        return ""

    def exists(self, module: str) -> bool:
        """As a file, or as a package with files in it."""
        return any(
            not self._code.files.isdisjoint(files)
            for name, files in self._files.items()
            if name == module or name.startswith((f"{module}.", f"{module}/"))
        )

    def named_by(self, recipe: Recipe) -> list[Source]:
        names = {
            value
            for check in map(parse_check, recipe.checks)
            for each in check.conditions
            if each.field in _NAME_FIELDS and each.operator != "matches"
            for value in each.values
        }
        return [source for name in sorted(names) if (source := self.resolve(name))]

    def resolve(self, name: str) -> Source | None:
        module, _, symbol = name.rpartition(".")
        for wanted, member in ((name, ""), (module, symbol.replace("*", ""))):
            files = self._files.get(wanted, []) if wanted else []
            if len(files) > 1 and member:
                files = self._defining(member, files)
            if files:
                return Source(max(files, key=self._code.files.__contains__), None, member)
        return None

    def _defining(self, name: str, package: list[str]) -> list[str]:
        declared = re.compile(rb"^(?:func|type|var|const) %s\b" % re.escape(name.encode()), re.M)
        content = self._code.content
        here = [p for p in package if mentions(content(p), name) and declared.search(content(p))]
        if here or not self._pasts:
            return here
        lately = self._pasts.lately
        return [path for path in package if any(map(declared.search, lately(path, name)))]

    def _within_package(self, stem: str) -> str:
        parts = stem.split("/")
        for depth in range(1, len(parts)):
            if "/".join([*parts[:depth], "__init__.py"]) in self._paths:
                return "/".join(parts[depth - 1 :])
        return _SOURCE_ROOT.sub("", stem)
