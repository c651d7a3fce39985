"""Finds the widest part of a project in which a check holds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from stillroom.mining.candidate import Candidate
from stillroom.mining.evidence import Evidence, is_repeated
from stillroom.mining.roles import folder_pattern

# Tests and examples are left out of a convention that they follow less often than this.
_MIN_SHARE_TO_INCLUDE = 0.75
# A folder is picked after seeing the evidence, so it needs more, or chance would find some.
_MIN_SITES_IN_FOLDER = 15
_FOLDER_DEPTH = 3


def widest_scope(
    candidate: Candidate, whole: Evidence, side_folders: Mapping[str, str]
) -> Evidence | None:
    for evidence in _scopes(without_strays(whole, side_folders)):
        main = [spot for spot in evidence.follows if spot.path not in side_folders]
        if is_repeated(main) and evidence.bears_out(candidate):
            return evidence
    return None


def without_strays(whole: Evidence, side_folders: Mapping[str, str]) -> Evidence:
    """Leaves out the examples, scripts and the like that go their own way."""
    follows = Counter(side_folders.get(spot.path) for spot in whole.follows)
    breaks = Counter(side_folders.get(spot.path) for spot in whole.breaks)
    strays = {
        folder
        for folder, count in breaks.items()
        if folder and follows[folder] < _MIN_SHARE_TO_INCLUDE * (follows[folder] + count)
    }
    if not strays:
        return whole
    paths = (*whole.check.paths, *(f"!{folder_pattern(folder)}" for folder in sorted(strays)))
    rest = whole.only(lambda spot: side_folders.get(spot.path) not in strays)
    return replace(rest, check=replace(whole.check, paths=paths))


def outside_tests(whole: Evidence) -> Evidence:
    product = whole.only(lambda spot: not spot.is_in_test)
    if whole.check.tests != "include" or product.sites in (0, whole.sites):
        return whole
    return replace(product, check=replace(whole.check, tests="skip"))


def _scopes(whole: Evidence) -> Iterator[Evidence]:
    """From the widest to the narrowest."""
    tests = whole.only(lambda spot: spot.is_in_test)
    if tests.share >= _MIN_SHARE_TO_INCLUDE:
        yield whole
    product = outside_tests(whole)
    yield product
    if not whole.applies_to:
        yield from _main_folders(product)
    if len(tests.follows) >= _MIN_SITES_IN_FOLDER and whole.check.tests == "include":
        yield replace(tests, check=replace(whole.check, tests="only"), place="in tests")


def _main_folders(evidence: Evidence) -> Iterator[Evidence]:
    """The folders that hold most of the sites which follow, outermost first."""
    counts = Counter(folder for spot in evidence.follows for folder in _folders_of(spot.path))
    for folder, count in counts.items():
        if count >= max(_MIN_SITES_IN_FOLDER, len(evidence.follows) / 2):
            yield _within(evidence, folder)


def _within(evidence: Evidence, folder: str) -> Evidence:
    part = evidence.only(lambda spot: spot.path.startswith(f"{folder}/"))
    return replace(part, applies_to=(folder_pattern(folder),), place=f"in {folder}/")


def _folders_of(path: str) -> list[str]:
    names = path.split("/")[:-1]
    return ["/".join(names[:count]) for count in range(1, min(len(names), _FOLDER_DEPTH) + 1)]
