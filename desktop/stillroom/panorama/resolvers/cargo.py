"""The crates that Cargo.toml files declare, or that lie where Cargo looks for them."""

import re
from functools import cache, cached_property
from typing import Any

from stillroom.panorama.files import (
    ProjectFiles,
    closest,
    folder_of,
    folders_above,
    join,
    name_of,
    table,
    texts,
)

_MANIFEST = "Cargo.toml"
_USUAL_ROOT = re.compile(
    r"build\.rs|src/(lib|main)\.rs|(src/bin|tests|examples|benches)/[^/]+(\.rs|/main\.rs)"
)
_TARGETS = ("lib", "bin", "test", "example", "bench")
_DEPENDENCIES = ("dependencies", "dev-dependencies", "build-dependencies")


class Crates:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files
        self._manifest_of = cache(lambda path: files.nearest(path, _MANIFEST) or "")
        self._libraries_of = cache(self._find_libraries)
        self.is_root = cache(self._is_root)

    def library(self, path: str, name: str) -> str | None:
        """The root file of the project's crate that code at `path` knows by this name."""
        return self._libraries_of(self._manifest_of(path)).get(name)

    def is_of_2015(self, path: str) -> bool:
        """In that edition, `use` starts at the crate's root."""
        package = table(self._files.toml(self._manifest_of(path)), "package")
        return bool(package.get("edition", "2015") == "2015")

    def _is_root(self, path: str) -> bool:
        if not (manifest := self._manifest_of(path)):
            return name_of(path) in ("lib.rs", "main.rs")
        inner = path[len(manifest) - len(_MANIFEST) :]
        return path in self._declared_roots or bool(_USUAL_ROOT.fullmatch(inner))

    def _find_libraries(self, manifest: str) -> dict[str, str]:
        libraries = {}
        wanted = self._dependencies(manifest)
        for package, manifests in self._packages.items():
            home = closest(manifest, manifests)
            library = table(self._files.toml(home), "lib")
            root = join(folder_of(home), [*texts(library.get("path")), "src/lib.rs"][0])
            name = [*texts(library.get("name")), package][0]
            key, is_local = wanted.get(package, (package, True))
            if is_local and root in self._files:
                libraries[(name if key == package else key).replace("-", "_")] = root
        return libraries

    def _dependencies(self, manifest: str) -> dict[str, tuple[str, bool]]:
        """For each package, the key that it goes by, and whether it is taken from a folder."""
        document = self._files.toml(manifest)
        outer = [self._files.toml(join(folder, _MANIFEST)) for folder in folders_above(manifest)]
        workspace = next((each for each in outer if "workspace" in each), document)
        patches = table(workspace, "patch", "crates-io")
        found = {}
        for holder in (document, *table(document, "target").values()):
            for key, value in (
                each for kind in _DEPENDENCIES for each in table(holder, kind).items()
            ):
                entry = table(value)
                if entry.get("workspace"):
                    entry = table(workspace, "workspace", "dependencies", key)
                package = [*texts(entry.get("package")), key][0]
                found[package] = (key, "path" in entry or "path" in table(patches, package))
        return found

    @cached_property
    def _packages(self) -> dict[str, list[str]]:
        packages: dict[str, list[str]] = {}
        for manifest in self._files.named(_MANIFEST):
            for name in texts(table(self._files.toml(manifest), "package").get("name")):
                packages.setdefault(name, []).append(manifest)
        return packages

    @cached_property
    def _declared_roots(self) -> set[str]:
        return {
            join(folder_of(manifest), path)
            for manifest in self._files.named(_MANIFEST)
            for kind in _TARGETS
            for target in _tables(self._files.toml(manifest).get(kind))
            for path in texts(target.get("path"))
        }


def _tables(value: Any) -> list[dict[str, Any]]:
    return list(map(table, value if isinstance(value, list) else [value]))
