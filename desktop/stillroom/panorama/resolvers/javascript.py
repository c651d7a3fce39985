"""JavaScript and TypeScript: paths, aliases, and the packages of a workspace."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any

from stillroom.panorama.files import (
    OUTSIDE,
    ProjectFiles,
    closest,
    folder_of,
    folders_above,
    is_under,
    join,
    table,
    texts,
)
from stillroom.panorama.resolvers.base import Resolver, Target, missing
from stillroom.panorama.resolvers.tsconfig import TsConfigs, match_pattern
from stillroom.source.facts import Fact
from stillroom.source.screening import is_test

_TYPESCRIPT = (".ts", ".tsx", ".mts", ".cts")
_JAVASCRIPT = (".js", ".jsx", ".mjs", ".cjs")
_DECLARATIONS = (".d.ts", ".d.mts", ".d.cts")
_PLATFORMS = tuple(
    f".{platform}{suffix}"
    for platform in ("native", "ios", "android", "web")
    for suffix in (".ts", ".tsx", ".js", ".jsx")
)
_OTHERS = (".json", ".vue", ".svelte", *_PLATFORMS, *_DECLARATIONS)
_SOURCES_OF = {".js": (".ts", ".tsx"), ".jsx": (".tsx",), ".mjs": (".mts",), ".cjs": (".cts",)}
_SCRIPT_SUFFIX = re.compile(r"(\.d)?\.[cm]?[jt]sx?$")
_ASSET = re.compile(r"\.(s?css|less|svg|png|jpe?g|gif|webp|json|node|wasm|woff2?)$")
_BUILT = re.compile(r"(^|/)(dist|lib|build|out|esm|cjs)(/(esm?|cjs|types|src))?(?=/|$)")
_EXPORTED_TYPE = re.compile(r"^export (?:declare )?(?:interface|type) ([\w$]+)", re.MULTILINE)
_VALUE = re.compile(r"\b(?:const|let|var|function|class|enum|namespace) ([\w$]+)")
_PACKAGE = re.compile(r"((?:@[^/]+/)?[^/]*)/?(.*)", re.DOTALL)
# No registry allows these names. Bundlers and frameworks give them to the source folder.
_CUSTOMARY = {"@/": ("src", ""), "~/": ("src", "app", ""), "$lib/": ("src/lib",)}
_ENTRY_FIELDS = ("source", "module", "main", "types")
_DEPENDENCY_FIELDS = ("dependencies", "devDependencies", "peerDependencies")
_LOCAL_VERSIONS = ("workspace:", "file:", "link:", "portal:", "*")
_WORKSPACE_FILES = ("pnpm-workspace.yaml", "lerna.json", "rush.json")


class JavaScriptResolver(Resolver):
    def __init__(self, files: ProjectFiles) -> None:
        super().__init__(files)
        self._configs = TsConfigs(files, self._in_package)
        self._resolved = cache(self._resolve)
        self._types_in = cache(self._find_types_in)

    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        # Files of one folder and language resolve alike.
        like = join(folder_of(path), "_.ts" if path.endswith(_TYPESCRIPT) else "_.js")
        return self._resolved(like, fact["specifier"].partition("?")[0])

    def is_type_only(self, path: str, fact: Fact) -> bool:
        if "type_only" in fact or path.endswith(_DECLARATIONS):
            return True
        # The compiler drops the import of a type, with or without the word `type`.
        return path.endswith(_TYPESCRIPT) and any(
            fact.get("name") in self._types_in(target.path) for target in self.resolve(path, fact)
        )

    def _find_types_in(self, path: str) -> set[str]:
        """The exported types that do not share their name with a value."""
        text = self.files.text(path)
        types = set(_EXPORTED_TYPE.findall(text))
        return types and types - set(_VALUE.findall(text))

    def _resolve(self, path: str, specifier: str) -> list[Target]:
        places, is_own = [], False
        if specifier.partition("/")[0] in (".", ".."):
            place = join(folder_of(path), specifier)
            if place == OUTSIDE or "node_modules" in specifier:
                return []
            is_folder = specifier.rpartition("/")[2] in ("", ".", "..")
            places, is_own = [join(place, "index"), place] if is_folder else [place], True
        else:
            for place, is_claimed in self._aliased(path, specifier):
                places.append(place)
                is_own = is_own or is_claimed
        if found := self._first_module(path, places):
            return [Target(found)]
        if not specifier.startswith(".") and (targets := self._from_package(path, specifier)):
            return targets
        if not is_own or not specifier:
            return []
        if found := self._first_module(path, map(_unbuilt, places)):
            return [Target(found)]
        # An asset that is built or ignored holds no code, and its place is plain.
        is_asset = places and places[0] != OUTSIDE and _ASSET.search(specifier)
        return [Target(places[0])] if is_asset else missing(specifier)

    def _aliased(self, path: str, specifier: str) -> Iterator[tuple[str, bool]]:
        yield from self._configs.places(path, specifier)
        manifest = self.files.nearest(path, "package.json") or ""
        home = folder_of(manifest)
        if specifier.startswith("#"):
            for value in _mapped(table(self.files.json(manifest), "imports"), specifier):
                yield join(home, value), value.startswith(".")
        for prefix, folders in _CUSTOMARY.items():
            if specifier.startswith(prefix):
                for folder in folders:
                    yield join(home, folder, specifier.removeprefix(prefix)), True

    def _first_module(self, path: str, places: Iterable[str]) -> str | None:
        return self.files.first(file for place in places for file in self._spellings(path, place))

    def _spellings(self, path: str, place: str) -> Iterator[str]:
        is_typescript = path.endswith(_TYPESCRIPT)
        stem, dot, suffix = place.rpartition(".")
        sources = [stem + source for source in _SOURCES_OF.get(dot + suffix, ())]
        yield from [*sources, place] if is_typescript else [place, *sources]
        scripts = (*_TYPESCRIPT, *_JAVASCRIPT) if is_typescript else (*_JAVASCRIPT, *_TYPESCRIPT)
        endings = (*scripts, *_OTHERS)
        yield from (place + ending for ending in endings)
        if sources:
            yield from (stem + ending for ending in _DECLARATIONS)
        if place in self.files.folders:
            mains = texts(self.files.json(join(place, "package.json")).get("main"))
            for entry in (*mains, "index"):
                yield from (join(place, entry + ending) for ending in ("", *endings))

    def _from_package(self, path: str, specifier: str) -> list[Target]:
        name, subpath = _split(specifier)
        home = self._package_home(path, name)
        if home is None:
            return []
        manifest = self.files.json(join(home, "package.json"))
        exports = manifest.get("exports")
        if not any(key.startswith(".") for key in table(exports)):
            exports = {".": exports}
        entries = _mapped(table(exports), f"./{subpath}" if subpath else ".")
        if not subpath:
            entries += [entry for field in _ENTRY_FIELDS for entry in texts(manifest.get(field))]
        entries += [subpath or "index", f"src/{subpath or 'index'}"]
        entries.sort(key=lambda entry: entry.endswith(_DECLARATIONS))
        places = (join(home, form) for entry in entries for form in (_unbuilt(entry), entry))
        # Whichever file a build would make of it, the import is of this package.
        return [Target(self._first_module(path, places) or home)]

    def _in_package(self, path: str, specifier: str) -> str | None:
        name, subpath = _split(specifier)
        home = self._package_home(path, name)
        return None if home is None else join(home, subpath)

    def _package_home(self, path: str, name: str) -> str | None:
        """The folder of the project's package of that name, unless a published one is meant."""
        homes = [
            home
            for home in self._packages.get(name, ())
            if is_under(path, home) or not is_test(f"{home}/")
        ]
        if not homes:
            return None
        home = closest(path, homes)
        manifest = self.files.json(self.files.nearest(path, "package.json") or "")
        is_published = any(
            not version.startswith(_LOCAL_VERSIONS)
            for field in _DEPENDENCY_FIELDS
            for version in texts(table(manifest, field).get(name))
        )
        return None if is_published and not self._is_in_workspace(home) else home

    def _is_in_workspace(self, home: str) -> bool:
        return bool(self.files.nearest(home, *_WORKSPACE_FILES)) or any(
            "workspaces" in self.files.json(join(folder, "package.json"))
            for folder in folders_above(home)
        )

    @cached_property
    def _packages(self) -> dict[str, list[str]]:
        packages: dict[str, list[str]] = {}
        for manifest in self.files.named("package.json"):
            for name in texts(self.files.json(manifest).get("name")):
                packages.setdefault(name, []).append(folder_of(manifest))
        return packages


def _split(specifier: str) -> tuple[str, str]:
    """A package's name, and the path inside it."""
    match = _PACKAGE.fullmatch(specifier)
    assert match
    return match[1], match[2]


def _mapped(patterns: dict[str, Any], specifier: str) -> list[str]:
    """What `exports` or `imports` gives for a specifier, under any condition."""
    match = match_pattern(patterns, specifier)
    return [leaf.replace("*", match[1]) for leaf in _leaves(patterns[match[0]])] if match else []


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)


def _unbuilt(place: str) -> str:
    """Where the source of a built file usually is."""
    source, count = _BUILT.subn(r"\1src", place, count=1)
    return _SCRIPT_SUFFIX.sub("", source) if count else place
