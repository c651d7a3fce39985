"""Go: packages are folders, under the module paths that go.mod files declare."""

import re
from collections.abc import Sequence
from functools import cache

from stillroom.panorama.files import ProjectFiles, closest, folder_of, folders_above, join
from stillroom.panorama.resolvers.base import Resolver, Target, missing
from stillroom.source.facts import Fact

_MODULE = re.compile(r'^[ \t]*module[ \t]+"?([^\s"]+)', re.MULTILINE)
_REQUIRED = re.compile(r'^[ \t]*(?:require[ \t]+)?"?([^\s"]+)"?[ \t]+v\d', re.MULTILINE)
_REPLACED = re.compile(
    r"^[ \t]*(?:replace[ \t]+)?(\S+)(?:[ \t]+v\S+)?[ \t]+=>[ \t]+(\.\S*)", re.MULTILINE
)


class GoResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._folders: dict[str, list[str]] = {}
        for manifest in files.named("go.mod"):
            if match := _MODULE.search(files.text(manifest)):
                self._folders.setdefault(match[1], []).append(folder_of(manifest))
        self._modules_of = cache(self._read_modules)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        specifier = fact["specifier"]
        if specifier.startswith("."):
            return self._package(join(folder_of(path), specifier), specifier)
        known = self._modules_of(self.files.nearest(path, "go.mod") or "")
        for module in folders_above(f"{specifier}/."):
            home = known.get(module)
            if home is None and module in self._folders:
                home = closest(path, self._folders[module])
            if home is not None:
                return self._package(join(home, specifier[len(module) + 1 :]), specifier)
            if module in known:
                break
        return []

    def node_of(self, path: str) -> str:
        # Nothing imports a test, which may well import what imports its own folder.
        return path if path.endswith("_test.go") else folder_of(path)

    def _package(self, folder: str, specifier: str) -> list[Target]:
        if any(file.endswith(".go") for file in self.files.folders.get(folder, ())):
            return [Target(folder)]
        return missing(specifier)

    def _read_modules(self, manifest: str) -> dict[str, str | None]:
        """The modules that a go.mod names, with the folders of those it finds in the project."""
        text = self.files.text(manifest)
        modules: dict[str, str | None] = dict.fromkeys(_REQUIRED.findall(text))
        for module, place in _REPLACED.findall(text):
            folder = join(folder_of(manifest), place)
            modules[module] = folder if folder in self.files.folders else None
        return modules
