"""What every resolver is asked, and what it may answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from stillroom.panorama.files import ProjectFiles
from stillroom.source.facts import Fact


class Target(NamedTuple):
    """A file or folder that an import names. With `doubt`, why none was found."""

    path: str
    doubt: str = ""
    # The nodes that it leads to, where that is not just `path`.
    nodes: tuple[str, ...] | None = None


def missing(specifier: str) -> list[Target]:
    return [Target("", f"the import of {specifier}, which is not found in the project")]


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
