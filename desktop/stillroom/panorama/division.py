"""Divides a project's files into modules: its packages, and the natural parts of large ones."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from stillroom.panorama.files import folder_of, folders_above, name_of
from stillroom.source.screening import is_test

MAX_MODULES = 40

# A module is divided into its folders if it has this many lines and this share of the product.
_LARGE_LINES = 2000
_LARGE_SHARE = 1 / 8
# A package's boundary was drawn by its authors, so among several it takes more to divide one.
_LARGE_PACKAGE_SHARE = 1 / 3
_DOMINANT_SHARE = 1 / 2
_NEARLY_ALL = 0.8
_FLAT_LINES = 1000
# Smaller folders of tests or examples stay in the module around them.
_SIDE_SHARE = 1 / 50

_AUXILIARY = re.compile(
    r"(?i)([\w.]+[._-])?(examples?|samples?|demos?|bench(marks?)?|fixtures|playgrounds?)"
    r"|[\w ]+ examples?|fuzz|perf(-\w+)?|buildSrc|build-logic|\.\w+"
)
_AUXILIARY_AT_TOP = ("build", "ci", "doc", "docs", "extras", "hack", "script", "scripts")
_BUILD_SCRIPT = re.compile(
    r"(^|/)(setup\.py|noxfile\.py|build\.rs|Package(@[^/]*)?\.swift|Gruntfile\.js|gulpfile\.js"
    r"|[^/]*\.gradle\.kts|[^/]*\.conf(ig)?\.[cm]?[jt]s|\.[^/]*)$"
)
# Below these, folders spell a package's name, as in `com/example`.
_SOURCE_ROOTS = ("src", "lib", "java", "kotlin")


def is_product(path: str) -> bool:
    return not (is_test(path) or _side_folder(folder_of(path)) or _BUILD_SCRIPT.search(path))


def is_test_code(path: str) -> bool:
    """The tests of an example are part of the example."""
    side = _side_folder(folder_of(path))
    return is_test(f"{side}/" if side else path)


@lru_cache(maxsize=65536)
def _side_folder(folder: str) -> str:
    """The outermost folder of tests, examples or the like that is `folder` or holds it."""
    if not folder:
        return ""
    if outer := _side_folder(folder_of(folder)):
        return outer
    is_named_so = folder in _AUXILIARY_AT_TOP or _AUXILIARY.fullmatch(name_of(folder))
    is_auxiliary = is_named_so and not any(part in _SOURCE_ROOTS for part in folder.split("/"))
    return folder if is_auxiliary or is_test(f"{folder}/") else ""


def divide(lines: Mapping[str, int], package_folders: Collection[str]) -> dict[str, list[str]]:
    """The files of each module, by its path. `lines` holds the length of every source file."""
    # A project may well be nothing but examples.
    product = {path: lines[path] + 1 for path in lines if is_product(path)}
    division = _Division(
        lines, product or {path: count + 1 for path, count in lines.items()}, package_folders
    )
    division.refine()
    division.set_sides_apart(package_folders)
    return group(lines, division.homes)


class _Division:
    """Starts from the product's packages, and the folders of tests and examples outside them."""

    def __init__(
        self, lines: Mapping[str, int], weights: Mapping[str, int], package_folders: Collection[str]
    ) -> None:
        self._lines = lines
        self._weights = weights
        self._total = sum(weights.values())
        self._packages = set(group(weights, {"", *package_folders}))
        self._sides: Counter[str] = Counter()
        for path, count in lines.items():
            self._sides[_side_folder(folder_of(path))] += count
        del self._sides[""]
        outer = {side for side in self._sides if not _home_of(side, self._packages)}
        self.homes = {"", *self._packages, *outer}
        self._count = len(group(lines, self.homes))

    def set_sides_apart(self, package_folders: Collection[str]) -> None:
        """Gives the room that is left to packages and large folders of tests and examples."""
        least = _SIDE_SHARE * sum(self._lines.values())
        large = [side for side, count in self._sides.most_common() if count >= least]
        packages = set(filter(_is_near_top, package_folders))
        for more in (packages, *({side} for side in large)):
            if len(group(self._lines, self.homes | more)) <= MAX_MODULES:
                self.homes |= more

    def refine(self) -> None:
        """Divides the largest module that can be, until none is large or there is no room."""
        waiting = group(self._weights, self.homes)
        while waiting:
            home = max(waiting, key=lambda each: (self._weight(waiting[each]), each))
            files = waiting.pop(home)
            parts = self._parts(home, files)
            if parts:
                self.homes |= parts
                groups = group(files, self.homes)
                self._count += len(groups) - 1
                waiting.update(groups)

    def _parts(self, home: str, files: Sequence[str]) -> set[str]:
        """The new homes, if the module should be divided."""
        weight = self._weight(files)
        share = weight / self._total
        is_among_packages = len(self._packages) > 1
        least = _LARGE_PACKAGE_SHARE if is_among_packages and home in self._packages else 0
        is_large = weight >= _LARGE_LINES and share > max(least, _LARGE_SHARE)
        is_dominant = share > _DOMINANT_SHARE
        if len(files) < 2 or not (is_large or (is_dominant and not is_among_packages)):
            return set()
        fork = _common_folder(files)
        parts = _subfolders(fork, files)
        room = MAX_MODULES - self._count
        # To pick some files out of many makes sense only if there is little else to show.
        is_worth_it = len(files) <= room or share >= _NEARLY_ALL
        if not parts and is_dominant and is_worth_it and (weight >= _FLAT_LINES or share == 1):
            parts = {path: [path] for path in files if name_of(path) != "__init__.py"}
        if not parts or room < 1 or (len(parts) > room and not is_dominant):
            return set()
        sizes = Counter({part: self._weight(parts[part]) for part in sorted(parts)})
        chosen = {part for part, _ in sizes.most_common(room)}
        # What stays behind needs a home. Without one, the tests there stay with their package.
        is_left = sum(len(parts[part]) for part in chosen) < len(files)
        return ({fork, *chosen} if is_left else chosen) - self.homes

    def _weight(self, files: Iterable[str]) -> int:
        return sum(self._weights[path] for path in files)


def _is_near_top(folder: str) -> bool:
    """A package deep among tests is a fixture."""
    side = _side_folder(folder)
    return bool(side) and side in (folder, folder_of(folder))


def _subfolders(fork: str, files: Iterable[str]) -> dict[str, list[str]]:
    """Each is followed down to where it has files or branches, as in `src/main/java/com/app`."""
    groups = defaultdict(list)
    for path in files:
        if folder_of(path) != fork:
            groups[path[len(fork) :].lstrip("/").partition("/")[0]].append(path)
    return {_common_folder(group): group for group in groups.values()}


def _common_folder(files: Iterable[str]) -> str:
    return "/".join(posixpath.commonprefix([path.split("/")[:-1] for path in files]))


def group(paths: Iterable[str], homes: Collection[str]) -> dict[str, list[str]]:
    """The files of each home. A file belongs to the innermost that holds it."""
    groups = defaultdict(list)
    for path in paths:
        groups[_home_of(path, homes)].append(path)
    return dict(groups)


def _home_of(path: str, homes: Collection[str]) -> str:
    return next((place for place in (path, *folders_above(path)) if place in homes), "")
