"""What the files of one ecosystem say, in one folder."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from stillroom.panorama.files import ProjectFiles, join
from stillroom.recipes.recipe import Source

# Each job, with the names that a script or target for it goes by, the likeliest first.
JOBS: Mapping[str, tuple[str, ...]] = {
    "install": ("setup", "bootstrap", "deps"),
    "build": ("build", "compile"),
    "test": ("test", "tests", "test:unit", "test-unit", "unit"),
    "lint": ("lint:check", "lint", "linting", "style", "pre-commit", "ruff", "flake8", "pylint"),
    "check types": ("typecheck", "type-check", "check-types", "check:types", "typing", "mypy"),
    "format": ("format:fix", "format", "fmt"),
}


class Command(NamedTuple):
    job: str
    text: str
    source: Source


class Manager(NamedTuple):
    """The package manager in use, how to add a dependency with it, and those to leave alone."""

    name: str
    add: str
    rivals: tuple[str, ...]
    source: Source


class Version(NamedTuple):
    """The oldest version of a language or runtime that the project supports."""

    language: str
    number: str
    source: Source


@dataclass
class Toolchain:
    """`scripts` are the project's own. `usual` commands follow from the kind of manifest."""

    scripts: list[Command] = field(default_factory=list)
    usual: list[Command] = field(default_factory=list)
    manager: Manager | None = None
    version: Version | None = None


@dataclass(frozen=True)
class Folder:
    """One folder of the project, whose files are named from there."""

    files: ProjectFiles
    path: str

    def first(self, *names: str) -> str | None:
        return next((name for name in names if join(self.path, name) in self.files), None)

    def ending(self, *suffixes: str) -> list[str]:
        paths = self.files.folders[self.path]
        return [path.rpartition("/")[2] for path in paths if path.endswith(suffixes)]

    def text(self, name: str) -> str:
        return self.files.text(join(self.path, name)).replace("\r\n", "\n")

    def json(self, name: str) -> dict[str, Any]:
        return self.files.json(join(self.path, name))

    def toml(self, name: str) -> dict[str, Any]:
        return self.files.toml(join(self.path, name))

    def source(self, name: str, pattern: str = "") -> Source:
        """The file, at the line where `pattern` first matches."""
        text = self.text(name) if pattern else ""
        match = re.search(pattern, text, re.MULTILINE) if pattern else None
        return Source(join(self.path, name), match and text.count("\n", 0, match.end()) + 1)

    def version(self, language: str, name: str, pattern: str) -> Version | None:
        """The first group of `pattern` is the number."""
        match = re.search(pattern, self.text(name), re.MULTILINE)
        return match and Version(language, match[1], self.source(name, pattern))

    def commands(self, name: str, texts: Mapping[str, str]) -> list[Command]:
        """Commands by job, which all rest on one file."""
        return [Command(job, text, self.source(name)) for job, text in texts.items()]


def jobs_among(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each job that one of these scripts or targets does, with its name."""
    present = set(names)
    for job, usual_names in JOBS.items():
        yield from [(job, name) for name in usual_names if name in present][:1]


def least_version(requirement: object) -> str:
    """`3.9` of `>=3.9, <4` or `^3.9`. Empty if it sets no lower bound."""
    lower_bounds = r"(?:^|>=|~=|==|[\^~]|\|\|) *v?(\d{1,4}(?:\.\d{1,4}){0,2})"
    numbers = re.findall(lower_bounds, requirement) if isinstance(requirement, str) else []
    least: str = min(numbers, key=lambda each: [*map(int, each.split("."))], default="")
    return re.sub(r"(\.\d+)\.0$", r"\1", least)
