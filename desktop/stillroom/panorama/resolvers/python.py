"""Python: modules under the folders that would be on `sys.path`."""

import sys
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from stillroom.panorama.files import (
    OUTSIDE,
    ProjectFiles,
    folder_of,
    folders_above,
    join,
    name_of,
    shared_depth,
    table,
    texts,
)
from stillroom.panorama.resolvers.base import Resolver, Target, missing
from stillroom.source.facts import Fact
from stillroom.source.screening import is_test

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")
_ENDINGS = ("/__init__.py", ".py", "/__init__.pyi", ".pyi", ".pyx", ".c", ".cpp")
_STUB_ENDINGS = ("/__init__.pyi", ".pyi", *_ENDINGS)


class PythonResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._roots_with = cache(self._find_roots_with)
        self._roots_for = cache(self._find_roots_for)
        self._module_at = cache(self._find_module_at)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        specifier, name = fact["specifier"], fact.get("name", "")
        module = specifier.lstrip(".").replace(".", "/")
        endings = _STUB_ENDINGS if path.endswith(".pyi") else _ENDINGS
        if level := len(specifier) - len(specifier.lstrip(".")):
            stem = join(folder_of(path), "../" * (level - 1), module)
            if stem == OUTSIDE:
                return []
            return self._module_at(stem, name, endings) or missing(specifier)
        head = module.partition("/")[0]
        is_own = False
        for root in self._roots_for(folder_of(path), head):
            if found := self._module_at(join(root, module), name, endings):
                if found[0].path != path:
                    return found
            elif self._is_package(join(root, head)):
                # Under a namespace package, it may as well be another distribution's.
                is_own = True
        return missing(specifier) if is_own else []

    def is_type_only(self, path: str, fact: Fact) -> bool:
        return path.endswith(".pyi") or "type_checking" in fact.get("inside", ())

    def _find_module_at(self, stem: str, name: str, endings: tuple[str, ...]) -> list[Target]:
        """The submodule `name` if there is one, else the module at `stem`."""
        member = f"{stem}/{name}".lstrip("/")
        for module in (member, stem) if name else (stem,):
            if found := self.files.first((module + ending).lstrip("/") for ending in endings):
                return [Target(found)]
            # A namespace package has no file of its own. The module beside a folder wins.
            is_meant = module == member or not name
            if is_meant and f"{stem}.py" not in self.files and module in self._code_folders:
                return [Target(module)]
        return []

    def _find_roots_for(self, folder: str, head: str) -> list[str]:
        """The folders in which code in `folder` may find the top-level name `head`, best first."""
        roots = self._roots_with(head)
        if head in sys.stdlib_module_names:
            return [root for root in roots if self._is_declared_package(root, head)]
        above = [root for root in folders_above(f"{folder}/.") if root in roots]
        apart = [root for root in roots if root not in above and self._is_public(root, head)]
        apart.sort(key=lambda root: (-shared_depth(folder, root), root.count("/"), root))
        # A namespace package yields to a module or regular package anywhere on the path.
        return sorted([*above, *apart], key=lambda root: not self._is_module(join(root, head)))

    def _find_roots_with(self, head: str) -> set[str]:
        places = [*self.files.named(f"{head}.py"), *self.files.named(f"{head}.pyi")]
        places += self._code_folders_named.get(head, ())
        return {
            root
            for root in map(folder_of, places)
            if root in self._declared_roots or not self._is_package(root)
        }

    def _is_public(self, root: str, head: str) -> bool:
        """Whether code elsewhere in the project can be taken to import from this root."""
        if root in self._declared_roots:
            return not is_test(f"{root}/") or root in self._configured_roots
        return self._is_package(join(root, head)) and not is_test(f"{root}/")

    def _is_declared_package(self, root: str, head: str) -> bool:
        return self._is_package(join(root, head)) and root in ("", "src")

    def _is_package(self, folder: str) -> bool:
        return f"{folder}/__init__.py" in self.files or f"{folder}/__init__.pyi" in self.files

    def _is_module(self, stem: str) -> bool:
        return any(stem + ending in self.files for ending in _ENDINGS)

    @cached_property
    def _code_folders(self) -> set[str]:
        folders = {folder_of(path) for path in self.files.paths if path.endswith((".py", ".pyi"))}
        return {outer for folder in folders for outer in folders_above(f"{folder}/.")} - {""}

    @cached_property
    def _code_folders_named(self) -> dict[str, list[str]]:
        named: dict[str, list[str]] = {}
        for folder in self._code_folders:
            named.setdefault(name_of(folder), []).append(folder)
        return named

    @cached_property
    def _declared_roots(self) -> set[str]:
        homes = {"", *(folder_of(path) for name in _MANIFESTS for path in self.files.named(name))}
        scripts = map(folder_of, self.files.named("manage.py"))
        return {*homes, *(join(home, "src") for home in homes), *scripts, *self._configured_roots}

    @cached_property
    def _configured_roots(self) -> set[str]:
        return {
            join(folder_of(manifest), root)
            for manifest in self.files.named("pyproject.toml")
            for root in _roots_in(table(self.files.toml(manifest), "tool"))
        }


def _roots_in(tools: dict[str, Any]) -> Iterator[str]:
    yield from texts(table(tools, "setuptools", "package-dir").get(""))
    yield from texts(table(tools, "setuptools", "packages", "find").get("where"))
    yield from texts(table(tools, "maturin").get("python-source"))
    yield from texts(table(tools, "pytest").get("pythonpath"))
    yield from texts(table(tools, "pytest", "ini_options").get("pythonpath"))
    wheel = table(tools, "hatch", "build", "targets", "wheel")
    yield from map(folder_of, texts(wheel.get("packages")))
    packages = table(tools, "poetry").get("packages")
    for package in packages if isinstance(packages, list) else ():
        yield from texts(table(package).get("from"))
