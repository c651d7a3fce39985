"""Draws the project map from the facts of its files."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stillroom.core.progress import Progress, no_progress
from stillroom.panorama.building import NO_CONTENTS, Resolvers, graph_of
from stillroom.panorama.descriptions import describe, names_for
from stillroom.panorama.division import divide, is_product
from stillroom.panorama.files import ProjectFiles, folders_above, is_under
from stillroom.panorama.links import structure_of
from stillroom.panorama.manifests import LANGUAGES_OF, find_packages
from stillroom.panorama.project_map import ROOT, CallCounts, Module, Package, ProjectMap
from stillroom.source.languages import language_of
from stillroom.source.reading import EVERYTHING
from stillroom.source.screening import is_test
from stillroom.source.tree import SourceTree

_NO_PACKAGE = Package("", "", "", "")


class Chart(NamedTuple):
    """A map that knows of no Recipes yet, and the files of each module by its id."""

    map: ProjectMap
    members: Mapping[str, Sequence[str]]


class Codebase:
    """A project's facts at one moment. It asks what the miner asks, and so shares its cache."""

    def __init__(self, tree: SourceTree, progress: Progress = no_progress) -> None:
        self._tree = tree
        self._progress = progress
        self._files = ProjectFiles(tree.root, NO_CONTENTS)
        demands = {path: EVERYTHING for path in self._files.paths if language_of(path)}
        readings = tree.read(demands, progress=progress)
        self._readings = {each.path: each for each in readings if not each.skipped}
        self._resolvers = Resolvers(self._files)

    def chart(self) -> Chart:
        lines = {path: len(self._tree.content(path).splitlines()) for path in self._readings}
        packages = self._packages_with_code()
        groups = divide(lines, {package.folder for package in packages})
        members = {home or ROOT: groups[home] for home in sorted(groups)}
        owners = {path: module for module, paths in members.items() for path in paths}
        speaking = {module: _speaking(paths) for module, paths in members.items()}
        structure = structure_of(
            owners,
            [path for paths in speaking.values() for path in paths],
            graph_of(self._readings.values(), self._resolvers),
            {},
        )
        languages = {home: self._languages(paths, lines) for home, paths in groups.items()}
        held_by = {home: _package_of(home, languages[home][0], packages) for home in groups}
        own = {home: each if each.folder == home else _NO_PACKAGE for home, each in held_by.items()}
        names = names_for({home: package.name for home, package in own.items()})
        modules = []
        for home, paths in sorted(groups.items()):
            module_id, package = home or ROOT, held_by[home]
            has_product = any(map(is_product, paths))
            is_tests = not has_product and 2 * sum(map(is_test, paths)) > len(paths)
            modules.append(
                Module(
                    module_id,
                    names[home],
                    package.name,
                    package.manifest,
                    package.ecosystem,
                    languages[home],
                    files=len(paths),
                    lines=sum(lines[path] for path in paths),
                    is_test=is_tests,
                    layer=structure.layers[module_id],
                    description=describe(self._files, home, own[home].description),
                    is_auxiliary=not (has_product or is_tests),
                )
            )
        partly_read = tuple(path for path, reading in self._readings.items() if reading.problem)
        used = tuple(
            sorted(set(held_by.values()) - {_NO_PACKAGE}, key=lambda p: (p.folder, p.manifest))
        )
        drawn = ProjectMap(
            tuple(modules), structure.links, structure.cycles, CallCounts(), used, partly_read
        )
        return Chart(drawn, members)

    def _packages_with_code(self) -> list[Package]:
        """A manifest may be there only for a tool, as a `package.json` for a formatter is."""
        spoken = {
            (folder, reading.language)
            for path, reading in self._readings.items()
            for folder in folders_above(path)
        }
        return [
            package
            for package in find_packages(self._files)
            if any((package.folder, each) in spoken for each in LANGUAGES_OF[package.ecosystem])
        ]

    def _languages(self, paths: Sequence[str], lines: Mapping[str, int]) -> tuple[str, ...]:
        sizes: Counter[str] = Counter()
        for path in paths:
            sizes[self._readings[path].language] += lines[path]
        return tuple(language for language, _ in sizes.most_common())


def _speaking(paths: Sequence[str]) -> Sequence[str]:
    """The files that speak for a module: its product, if it has any."""
    return [path for path in paths if is_product(path)] or paths


def _package_of(home: str, language: str, packages: Sequence[Package]) -> Package:
    """The innermost of the module's own language, or else of any."""

    def fit(package: Package) -> tuple[bool, bool, int, bool]:
        speaks = language in LANGUAGES_OF[package.ecosystem]
        return package.folder == home, speaks, len(package.folder), bool(package.name)

    around = [package for package in packages if is_under(home, package.folder)]
    return max(around, key=fit, default=_NO_PACKAGE)
