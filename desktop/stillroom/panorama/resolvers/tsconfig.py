"""The aliases that tsconfig.json and jsconfig.json give to a project's folders."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from stillroom.panorama.files import ProjectFiles, folder_of, folders_above, join, table, texts

_NAMES = ("tsconfig.json", "jsconfig.json", "tsconfig.base.json")
_OWN_FOLDER = "${configDir}"
_MAX_EXTENDED = 32


class _Aliases(NamedTuple):
    base_url: str | None
    paths: Mapping[str, Any]
    # What the values of `paths` are relative to.
    paths_base: str
    folder: str


class TsConfigs:
    def __init__(self, files: ProjectFiles, in_package: Callable[[str, str], str | None]) -> None:
        """`in_package` finds, for a file, the path of a specifier in a workspace package."""
        self._files = files
        self._in_package = in_package
        self._aliases_in = cache(self._find_aliases_in)
        self._aliases_of = cache(self._read_aliases)

    def places(self, path: str, specifier: str) -> Iterator[tuple[str, bool]]:
        """Where a specifier may lead, and whether an alias claims it for the project."""
        for aliases in self._aliases_in(folder_of(path)):
            if match := match_pattern(aliases.paths, specifier):
                pattern, star = match
                for value in texts(aliases.paths[pattern]):
                    place = _place(aliases.paths_base, value.replace("*", star), aliases.folder)
                    yield place, pattern != "*" and "node_modules" not in place
            if aliases.base_url is not None:
                yield join(aliases.base_url, specifier), False

    def _find_aliases_in(self, folder: str) -> list[_Aliases]:
        """Those of the nearest configuration that has any, with the projects it refers to."""
        for outer in folders_above(f"{folder}/."):
            if config := self._files.first(join(outer, name) for name in _NAMES):
                each = map(self._aliases_of, [config, *self._referred_to(config)])
                if found := [one for one in each if one.paths or one.base_url is not None]:
                    return found
        return []

    def _referred_to(self, config: str) -> Iterator[str]:
        """Only those beside it, such as tsconfig.app.json: the others govern their own folders."""
        references = self._files.json(config).get("references")
        for reference in references if isinstance(references, list) else ():
            for value in texts(table(reference).get("path")):
                path = join(folder_of(config), value)
                if path in self._files and folder_of(path) == folder_of(config):
                    yield path

    def _read_aliases(self, config: str) -> _Aliases:
        base_url, paths, paths_base = None, {}, ""
        for file in reversed(self._chain(config)):
            options = table(self._files.json(file), "compilerOptions")
            for value in texts(options.get("baseUrl")):
                base_url = _place(folder_of(file), value, folder_of(config))
            if "paths" in options:
                paths, paths_base = table(options, "paths"), folder_of(file)
        base = paths_base if base_url is None else base_url
        return _Aliases(base_url, paths, base, folder_of(config))

    def _chain(self, config: str) -> list[str]:
        """A configuration and all that it extends, the one that wins first."""
        chain: list[str] = []
        pending = [config]
        while pending and len(chain) < _MAX_EXTENDED:
            file = pending.pop()
            if file not in chain:
                chain.append(file)
                extended = texts(self._files.json(file).get("extends"))
                pending += filter(None, (self._extended(file, value) for value in extended))
        return chain

    def _extended(self, config: str, value: str) -> str | None:
        is_relative = value.startswith(".")
        stem = join(folder_of(config), value) if is_relative else self._in_package(config, value)
        if stem is None:
            return None
        return self._files.first((stem, f"{stem}.json", join(stem, "tsconfig.json")))


def match_pattern(patterns: Mapping[str, Any], specifier: str) -> tuple[str, str] | None:
    """The key that fits best, and what its `*` stands for. package.json has the same rule."""
    if specifier in patterns:
        return specifier, ""
    for pattern in sorted(patterns, key=lambda pattern: -pattern.find("*")):
        before, star, after = pattern.partition("*")
        rest = specifier[len(before) :]
        if star and specifier.startswith(before) and rest.endswith(after):
            return pattern, rest.removesuffix(after)
    return None


def _place(base: str, value: str, config_folder: str) -> str:
    if value.startswith(_OWN_FOLDER):
        return join(config_folder, "." + value.removeprefix(_OWN_FOLDER))
    return join(base, value)
