"""Swift and Objective-C: modules are folders, and headers are found by name."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property

from stillroom.panorama.files import (
    ProjectFiles,
    closest,
    folder_of,
    folders_above,
    is_under,
    join,
    name_of,
)
from stillroom.panorama.resolvers.base import Resolver, Target, missing, visible
from stillroom.panorama.resolvers.outline import without_comments
from stillroom.source.facts import Fact

_TARGET = re.compile(
    r"\.(?:target|executableTarget|testTarget|macro|systemLibrary)\(\s*name:\s*\"([^\"]+)\""
)
_PATH_OR_BRACKET = re.compile(r'[()]|\bpath:\s*"([^"]*)"|"[^"\n]*"')
_MAX_TARGET_LENGTH = 20_000
_XCODE_TARGET = re.compile(r'isa = PBXNativeTarget;[^{}]{0,5000}?\sname = "?([^";\n]+)')
_SOURCE_FOLDERS = ("Sources", "Source", "src", "srcs", "Tests")
_IMPORTED = re.compile(r"import (?:[a-z]+ )?(\w+)")
_HEADER = re.compile(r"\.(h|hh|hpp|m|mm|c|cpp|inc|def|pch)$")
# Projects often name a folder after the system framework that it extends.
_SYSTEM_MODULES = frozenset({
    "Accounts", "AppIntents", "AppKit", "AVFoundation", "Charts", "CloudKit", "Combine", "Contacts",
    "CoreData", "CoreGraphics", "CoreLocation", "Foundation", "HealthKit", "Intents", "MapKit",
    "Metal", "Network", "Photos", "Security", "Social", "Speech", "StoreKit", "Swift", "SwiftData",
    "SwiftUI", "System", "Testing", "UIKit", "Vision", "WatchKit", "WebKit", "WidgetKit", "XCTest",
})  # fmt: skip


class SwiftResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._modules = _Modules(files)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        return self._modules.find(path, fact["module"])

    def node_of(self, path: str) -> str:
        return self._modules.around(path)


class ObjectiveCResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._modules = _Modules(files)
        self._text_of = cache(files.text)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        specifier = fact["specifier"]
        if not _HEADER.search(specifier):
            is_module = f"@import {specifier}" in self._text_of(path)
            return self._modules.find(path, specifier) if is_module else []
        is_quoted = f'"{specifier}"' in self._text_of(path)
        if is_quoted and (beside := join(folder_of(path), specifier)) in self.files:
            return [Target(beside)]
        if specifier.startswith("."):
            return missing(specifier)
        # A framework often gathers links to its headers, which read as empty.
        named = visible(path, filter(self._text_of, self.files.named(name_of(specifier))))
        found = [file for file in named if f"/{file}".endswith(f"/{specifier}")]
        if "/" in specifier and not found:
            found = self._in_framework(specifier.partition("/")[0], named)
        elif "/" not in specifier and not is_quoted:
            found = [file for file in found if "/include/" in f"/{file}"]
        return [Target(closest(path, found))] if found else []

    def _in_framework(self, framework: str, headers: list[str]) -> list[str]:
        """A framework's headers lose their folders when it is built."""
        inside = [file for file in headers if framework in file.split("/")]
        return inside or (headers if framework in self._frameworks else [])

    @cached_property
    def _frameworks(self) -> set[str]:
        pods = {name_of(path).removesuffix(".podspec") for path in self.files.ending(".podspec")}
        return {*pods, *self._modules.folders}


def swift_modules(files: ProjectFiles) -> Iterator[tuple[str, str, str]]:
    """The name, folder and manifest of each target that a package or an Xcode project declares."""
    modules = _Modules(files)
    declared = list(modules.declared())
    yield from declared
    taken = {folder for _, folder, _ in declared}
    if projects := files.named("project.pbxproj"):
        for name, folders in modules.folders.items():
            for folder in folders:
                if not any(is_under(folder, other) for other in taken):
                    taken.add(folder)
                    yield name, folder, closest(folder, projects)


class _Modules:
    def __init__(self, files: ProjectFiles) -> None:
        self._files = files

    def find(self, path: str, module: str) -> list[Target]:
        folders = self.folders.get(module.partition(".")[0])
        if not folders:
            return []
        folder = closest(path, folders)
        # No module imports itself, so a folder around the import only shares the name.
        return [] if folder == self.around(path) else [Target(folder)]

    def around(self, path: str) -> str:
        """The folder of the module that a file belongs to, or the file if there is none."""
        homes = (folder for folder in folders_above(path) if folder in self._homes)
        return next(homes, path)

    @cached_property
    def folders(self) -> dict[str, list[str]]:
        """For each module's name, its folders."""
        modules: dict[str, list[str]] = {}
        for name, folder, _ in self.declared():
            modules.setdefault(_identifier(name), []).append(folder)
        declared = {folder for folders in modules.values() for folder in folders}
        for name, folder in self._guessed(set(modules), declared):
            modules.setdefault(name, []).append(folder)
        return modules

    @cached_property
    def _homes(self) -> set[str]:
        return {folder for folders in self.folders.values() for folder in folders}

    def declared(self) -> Iterator[tuple[str, str, str]]:
        for manifest in self._files.named("Package.swift"):
            for name, path in _targets_in(self._files.text(manifest)).items():
                places = [path] if path else [f"{folder}/{name}" for folder in _SOURCE_FOLDERS]
                folders = (join(folder_of(manifest), place) for place in places)
                found = [each for each in folders if each in self._files.folders]
                yield from ((name, folder, manifest) for folder in found[:1])

    def _guessed(self, names: set[str], declared: set[str]) -> Iterator[tuple[str, str]]:
        """Folders named as a target of Xcode's or, with no such project, as something imported."""
        code = self._files.ending(".swift", ".m", ".h")
        if projects := self._files.named("project.pbxproj"):
            targets = (_XCODE_TARGET.findall(self._files.text(path)) for path in projects)
            wanted = {_identifier(name) for each in targets for name in each}
        else:
            wanted = {name for path in code for name in _IMPORTED.findall(self._files.text(path))}
        wanted -= names | _SYSTEM_MODULES
        for folder in sorted({folder for path in code for folder in folders_above(path)}):
            name = _identifier(name_of(folder))
            if name in wanted and not any(is_under(folder, home) for home in declared):
                yield name, folder


def _targets_in(manifest: str) -> dict[str, str]:
    """Each target of a Package.swift, with its `path` if it has one. The manifest is not run."""
    code = without_comments(manifest)
    targets: dict[str, str] = {}
    for target in _TARGET.finditer(code):
        targets.setdefault(target[1], "")
        depth = 1
        for token in _PATH_OR_BRACKET.finditer(
            code, target.end(), target.end() + _MAX_TARGET_LENGTH
        ):
            depth += (token[0] == "(") - (token[0] == ")")
            if depth == 0:
                break
            if depth == 1 and token[1]:
                targets[target[1]] = token[1]
    return targets


def _identifier(name: str) -> str:
    return re.sub(r"\W", "_", name)
