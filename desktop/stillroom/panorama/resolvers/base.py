"""What every resolver is asked, and what it may answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from stillroom.panorama.files import ProjectFiles, folder_of
from stillroom.source.facts import Fact
from stillroom.source.screening import is_test


class Target(NamedTuple):
    """A file or folder that an import names. With `doubt`, why none was found."""

    path: str
    doubt: str = ""
    # The nodes that it leads to, where that is not just `path`.
    nodes: tuple[str, ...] | None = None


def missing(specifier: str) -> list[Target]:
    return [Target("", f"the import of {specifier}, which is not found in the project")]


def visible(path: str, files: Iterable[str]) -> list[str]:
    """Tests often share a package with the code that they test, which cannot see them."""
    candidates = list(files)
    if _is_in_tests(path):
        return candidates
    return [file for file in candidates if not _is_in_tests(file)]


@lru_cache(maxsize=65536)
def _is_in_tests(path: str) -> bool:
    """By its folder alone: `ABTest.java` may well be part of the product."""
    return is_test(f"{folder_of(path)}/")


class Resolver(ABC):
    def __init__(self, files: ProjectFiles) -> None:
        self.files = files

    @abstractmethod
    def resolve(self, path: str, fact: Fact) -> Sequence[Target]:
        """What an import in the file at `path` names. Nothing for a third party."""

    def node_of(self, path: str) -> str:
        """The file's node in the graph: the file, or its folder where that is what is imported."""
        return path

    def is_type_only(self, path: str, fact: Fact) -> bool:
        return "type_only" in fact
