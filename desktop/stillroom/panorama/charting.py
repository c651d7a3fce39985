"""Draws the project map from the facts of its files."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from stillroom.core.errors import NotFoundError, RefusedError
from stillroom.core.progress import Progress, no_progress
from stillroom.panorama.building import NO_CONTENTS, Resolvers, graph_of
from stillroom.panorama.calls.graph import CallGraph, Usage
from stillroom.panorama.descriptions import describe, names_for
from stillroom.panorama.division import divide, group, is_product, is_test_code
from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, is_under, join, name_of
from stillroom.panorama.links import Structure, structure_of
from stillroom.panorama.manifests import LANGUAGES_OF, find_packages
from stillroom.panorama.project_map import ROOT, Callers, Module, Package, ProjectMap, Symbol
from stillroom.panorama.references import References
from stillroom.panorama.untangling import folders_to_split
from stillroom.panorama.wording import listed
from stillroom.source.languages import language_of
from stillroom.source.reading import EVERYTHING, Reading
from stillroom.source.screening import is_in_test, is_test
from stillroom.source.tree import SourceTree

_MAX_SYMBOLS = 6
_NO_PACKAGE = Package("", "", "", "")


class Chart(NamedTuple):
    """A map that knows of no Recipes yet, and the files of each module by its id."""

    map: ProjectMap
    members: Mapping[str, Sequence[str]]

    def find(self, wanted: str) -> str:
        """The id of the one module that has this path or name, or holds this file or folder."""
        path = join(wanted.strip().replace("\\", "/")) or ROOT
        key, modules = path.casefold(), self.map.modules
        tiers = (
            [each.id for each in modules if each.id == path],
            [each.id for each in modules if key in (each.id.casefold(), each.name.casefold())],
            [
                module_id
                for module_id, files in self.members.items()
                if path == ROOT or any(is_under(file, path) for file in files)
            ],
            [each.id for each in modules if f"/{each.id}".casefold().endswith(f"/{key}")],
            [each.id for each in modules if each.package.casefold() == key],
            [
                module_id
                for module_id, files in self.members.items()
                if any(file.endswith(f"/{path}") for file in files)
            ],
        )
        found = next(filter(None, tiers), [])
        if len(found) == 1:
            return found[0]
        if found:
            raise RefusedError(
                f"{wanted} stands for several modules.", f"Name one: {listed(found)}."
            )
        near = [each.id for each in modules if key in each.id.casefold()]
        hint = "The whole map lists them: `stillroom map`."
        if near:
            hint = f"There is {listed(near)}. {hint}"
        raise NotFoundError(f"There is no module {wanted}.", hint)


class Codebase:
    """A project's facts at one moment. It asks what the miner asks, and so shares its cache."""

    def __init__(self, tree: SourceTree, progress: Progress = no_progress) -> None:
        self._tree = tree
        self._files = ProjectFiles(tree.root, NO_CONTENTS)
        demands = {path: EVERYTHING for path in self._files.paths if language_of(path)}
        readings = tree.read(demands, progress=progress)
        self._readings = {each.path: each for each in readings if not each.skipped}
        self._resolvers = Resolvers(self._files)
        self._calls = CallGraph(self._readings.values(), self._files, self._resolvers, progress)

    def callers(self, symbol: str, module: str = "") -> Callers:
        """With `module`, only of what that module defines."""
        if not module:
            return self._calls.callers(symbol, self._readings)
        chart = self.chart()
        return self._calls.callers(symbol, set(chart.members[chart.find(module)]))

    def chart(self) -> Chart:
        lines = {path: len(self._tree.content(path).splitlines()) for path in self._readings}
        packages = self._packages_with_code()
        usage = self._calls.usage()
        groups, structure = self._divided(lines, packages, usage)
        members = {home or ROOT: groups[home] for home in sorted(groups)}
        languages = {home: self._languages(paths, lines) for home, paths in groups.items()}
        held_by = {home: _package_of(home, languages[home][0], packages) for home in groups}
        names = _names(groups, held_by)
        modules = []
        for home, paths in sorted(groups.items()):
            module_id, package = home or ROOT, held_by[home]
            has_product = any(map(is_product, paths))
            is_tests = not has_product and 2 * sum(map(is_test_code, paths)) > len(paths)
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
                    description=describe(self._files, home, _declared(home, package)),
                    symbols=_most_used(_speaking(paths), usage.symbols),
                    is_auxiliary=not (has_product or is_tests),
                    test_lines=sum(
                        _test_lines(self._readings[path], lines[path]) for path in paths
                    ),
                )
            )
        partly_read = tuple(path for path, reading in self._readings.items() if reading.problem)
        used = tuple(
            sorted(set(held_by.values()) - {_NO_PACKAGE}, key=lambda p: (p.folder, p.manifest))
        )
        drawn = ProjectMap(
            tuple(modules),
            structure.links,
            structure.cycles,
            usage.counts,
            used,
            partly_read,
            structure.folder_cycles,
        )
        return Chart(drawn, members)

    def _divided(
        self, lines: Mapping[str, int], packages: Sequence[Package], usage: Usage
    ) -> tuple[dict[str, list[str]], Structure]:
        """The files of each module, and how the modules depend on one another."""
        imports = graph_of(self._readings.values(), self._resolvers)
        references = References(self._files)

        def linked(groups: Mapping[str, Sequence[str]], *, by_folder: bool = False) -> Structure:
            owners = {
                path: (folder_of(path) if by_folder and path != home else home) or ROOT
                for home in sorted(groups)
                for path in groups[home]
            }
            sources = [path for home in sorted(groups) for path in _speaking(groups[home])]
            return structure_of(owners, sources, imports, usage.between_files, references)

        groups = divide(lines, {package.folder for package in packages})
        structure = linked(groups)
        if structure.folder_cycles:
            links = linked(groups, by_folder=True).links
            if splits := folders_to_split(structure.layers, structure.folder_cycles, links):
                groups = group(lines, {*groups, *splits})
                structure = linked(groups)
        return groups, structure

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


def _test_lines(reading: Reading, lines: int) -> int:
    """Tests inside a file of the product, as in Rust, reach to its next function or its end."""
    if not is_product(reading.path):
        return lines if is_test_code(reading.path) else 0
    functions = sorted(reading.facts.get("function", ()), key=lambda fact: fact["line"])
    starts = [*(fact["line"] for fact in functions), lines + 1]
    return sum(
        end - start
        for fact, (start, end) in zip(functions, pairwise(starts), strict=True)
        if is_in_test(reading.path, fact)
    )


def _names(groups: Mapping[str, Sequence[str]], held_by: Mapping[str, Package]) -> dict[str, str]:
    """A package's name goes to its product, rather than to the scripts beside its manifest."""
    given = {home: each.short_name if each.folder == home else "" for home, each in held_by.items()}
    product = {home for home, paths in groups.items() if any(map(is_product, paths))}
    taken = {given[home] for home in product}
    return names_for(
        {home: name if home in product or name not in taken else "" for home, name in given.items()}
    )


def _declared(home: str, package: Package) -> str:
    """The manifest describes its own folder, and the one that bears the package's name."""
    is_namesake = name_of(home).casefold() == package.name.casefold().replace("-", "_")
    return package.description if package.folder == home or is_namesake else ""


def _most_used(paths: Sequence[str], symbols: Mapping[str, list[Symbol]]) -> tuple[Symbol, ...]:
    """Of tests, only the helpers: nothing calls a test."""
    found = (each for path in paths for each in symbols[path] if each.uses or not is_test(path))
    return tuple(sorted(found, key=lambda symbol: -symbol.uses)[:_MAX_SYMBOLS])


def _package_of(home: str, language: str, packages: Sequence[Package]) -> Package:
    """The innermost of the module's own language, or else of any."""

    def fit(package: Package) -> tuple[bool, bool, int, bool]:
        speaks = language in LANGUAGES_OF[package.ecosystem]
        return package.folder == home, speaks, len(package.folder), bool(package.name)

    around = [package for package in packages if is_under(home, package.folder)]
    return max(around, key=fit, default=_NO_PACKAGE)
