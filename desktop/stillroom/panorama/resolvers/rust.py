"""Rust: a path leads through modules, to the file of the last one that has a file."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, join, name_of
from stillroom.panorama.resolvers.base import Resolver, Target, missing
from stillroom.panorama.resolvers.cargo import Crates
from stillroom.source.facts import Fact

_DECLARED = re.compile(r"\bmod\s+(?:r#)?(\w+)\s*[;{]")
_MOVED = re.compile(
    r'\bpath\s*=\s*"([^"\n]+)"\)?\]\s*(?:#\[[^\n]{0,200}\]\s*){0,4}'
    r"(?:pub(?:\([\w: ]+\))?\s+)?mod\s+(\w+)\s*;"
)


class RustResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._crates = Crates(files)
        self._declared_in = cache(lambda path: set(_DECLARED.findall(files.text(path))))
        self._parent_of = cache(self._find_parent)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        names = [name.removeprefix("r#") for name in fact["target"].split("::") if name]
        if fact["form"] == "effect" and fact["target"].startswith("self::") and "name" not in fact:
            # `mod x;` says where the code is, and uses none of it.
            file = self._child(path, names[1:]) or self._moved.get(path, {}).get(names[-1])
            return [Target(file, nodes=())] if file else missing(fact["target"])
        if not names:
            return []
        start, rest = self._start(path, names)
        if start:
            return [Target(self._descend(start, rest))]
        return missing(fact["target"]) if names[0] in ("crate", "super") else []

    def _start(self, path: str, names: list[str]) -> tuple[str | None, list[str]]:
        """The file at which a path begins, and the names that remain."""
        head, *rest = names
        if head == "self":
            return path, rest
        if head == "crate":
            return self._root_of(path), rest
        if head == "super":
            file: str | None = path
            while file and names[:1] == ["super"]:
                file, names = self._parent_of(file), names[1:]
            return file, names
        if head in self._declared_in(path):
            return path, names
        if library := self._crates.library(path, head):
            return library, rest
        root = self._root_of(path) if self._crates.is_of_2015(path) else None
        return (root if root and head in self._declared_in(root) else None), names

    def _descend(self, file: str, names: list[str]) -> str:
        # A module that is written inline has no file, but those inside it may.
        pending: list[str] = []
        for name in names:
            pending.append(name)
            if child := self._child(file, pending):
                file, pending = child, []
        return file

    def _child(self, file: str, names: list[str]) -> str | None:
        if moved := self._moved.get(file, {}).get("::".join(names)):
            return moved
        owns_folder = (
            name_of(file) == "mod.rs" or self._crates.is_root(file) or file in self._moved_from
        )
        stem = join(folder_of(file) if owns_folder else file.removesuffix(".rs"), *names)
        return self.files.first((f"{stem}.rs", f"{stem}/mod.rs"))

    def _root_of(self, path: str) -> str | None:
        seen: set[str] = set()
        file: str | None = path
        while file and file not in seen and not self._crates.is_root(file):
            seen.add(file)
            file = self._parent_of(file)
        return None if file in seen else file

    def _find_parent(self, path: str) -> str | None:
        if path in self._moved_from or self._crates.is_root(path):
            return self._moved_from.get(path)
        stem = path.removesuffix("/mod.rs").removesuffix(".rs")
        for folder in folders_above(stem):
            if owners := [owner for owner in self._owners(folder) if owner != path]:
                # A library and a program may share the folder.
                declaring = (each for each in owners if name_of(stem) in self._declared_in(each))
                return next(declaring, owners[0])
        return None

    def _owners(self, folder: str) -> Iterator[str]:
        """The files whose modules lie in this folder."""
        files = self.files.folders.get(folder, ())
        yield from (file for file in (join(folder, "mod.rs"), f"{folder}.rs") if file in self.files)
        roots = filter(self._crates.is_root, files)
        yield from sorted(roots, key=lambda root: name_of(root) != "lib.rs")
        yield from (file for file in files if file in self._moved_from)

    @cached_property
    def _moved(self) -> dict[str, dict[str, str]]:
        """For each file, the modules that it places with `#[path]`."""
        moved: dict[str, dict[str, str]] = {}
        for path in self.files.ending(".rs"):
            for place, name in _MOVED.findall(self.files.text(path)):
                if (file := join(folder_of(path), place)) in self.files:
                    moved.setdefault(path, {}).setdefault(name, file)
        return moved

    @cached_property
    def _moved_from(self) -> dict[str, str]:
        return {file: path for path, modules in self._moved.items() for file in modules.values()}
