"""The commands that GitHub Actions and GitLab CI run on the whole project."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import yaml

from stillroom.mining.project.set_up.toolchain import Command
from stillroom.panorama.files import ProjectFiles
from stillroom.recipes.recipe import Source

_MAX_FILES = 40
_MAX_DEPTH = 30
_MAX_COMMAND = 100
_SCRIPT_KEYS = ("run", "script", "before_script")
_SIDE_WORKFLOW = re.compile(r"(?i)release|publish|deploy|docs|nightly|bench|fuzz|codeql|pages")

# Flags only: a further word would most often pick out one part of the project.
_FLAGS = r"(?: -[\w=,.-]*+)*+"
_PYTHON = r"(?:(?:uv|poetry|pdm|pipenv) run(?: --[\w-]+)* )?(?:python3? -m )?"
_PLACES = r"(?: [\w=,./-]+)*"
_PATTERNS: Mapping[str, Mapping[str, str]] = {
    "python": {
        "test": rf"{_PYTHON}(?:pytest{_FLAGS}(?: tests?/?)?|unittest(?: discover)?){_FLAGS}",
        "lint": rf"{_PYTHON}(?:ruff check|flake8|pylint){_PLACES}",
        "check types": rf"{_PYTHON}(?:mypy|pyright){_PLACES}",
    },
    "npm": {"check types": rf"(?:npx|pnpm(?: exec)?|yarn|bunx) tsc --noEmit{_FLAGS}"},
    "go": {
        "test": rf"go test{_FLAGS} \./\.\.\.{_FLAGS}",
        "lint": rf"golangci-lint run{_FLAGS}(?: \./\.\.\.)?|(?:go vet|staticcheck) \./\.\.\.",
    },
    "cargo": {
        "test": rf"cargo (?:test|nextest run){_FLAGS}",
        "lint": rf"cargo clippy{_FLAGS}(?: warnings)?",
    },
    "gradle": {"lint": r"\./gradlew (?:spotlessCheck|ktlintCheck|detekt|lint)"},
    "maven": {"test": r"(?:\./mvnw|mvn)(?: -B| --batch-mode)? (?:clean )?verify"},
    "swiftpm": {"lint": rf"swiftlint(?: lint)?{_FLAGS}"},
    "pub": {"lint": rf"(?:dart|flutter) analyze{_FLAGS}(?: \.)?"},
    "dotnet": {"lint": r"dotnet format --verify-no-changes"},
}
# These run a part of the tests, or none.
_NARROWING = re.compile(r" --?(no-run|no-default|doc|lib|bins?|bench|run|short|collect|ignored)\b")

_Path = tuple[str | int, ...]


class Step(NamedTuple):
    """One command line."""

    text: str
    source: Source


def steps(files: ProjectFiles) -> list[Step]:
    """Those that run in the project's own folder."""
    workflows = [
        path
        for path in files.folders.get(".github/workflows", ())
        if path.endswith((".yml", ".yaml")) and not _SIDE_WORKFLOW.search(path)
    ]
    paths = [*workflows[:_MAX_FILES], ".gitlab-ci.yml"]
    return [step for path in paths for step in _steps_in(path, files.text(path))]


def commands(ecosystem: str, found: list[Step]) -> Iterator[Command]:
    """For each job, the plainest step that does it."""
    for job, pattern in _PATTERNS[ecosystem].items():
        fitting = [
            step
            for step in found
            if re.fullmatch(pattern, step.text) and not _NARROWING.search(step.text)
        ]
        if fitting:
            yield Command(job, *min(fitting, key=lambda step: len(step.text)))


def _steps_in(path: str, text: str) -> Iterator[Step]:
    try:
        scalars = list(_scalars(text))
    except yaml.YAMLError:
        return
    elsewhere = {
        keys[:-3] if keys[-3:-1] == ("defaults", "run") else keys[:-1]
        for keys, event in scalars
        if keys[-1:] == ("working-directory",) and event.value not in (".", "./")
    }
    for keys, event in scalars:
        # A list of lines is one script, so that a `cd` in it holds for the rest.
        script = keys[:-1] if keys and isinstance(keys[-1], int) else keys
        is_here = elsewhere.isdisjoint(keys[:depth] for depth in range(len(keys)))
        if script and script[-1] in _SCRIPT_KEYS and is_here and event.start_mark:
            first = event.start_mark.line + (2 if event.style in ("|", ">") else 1)
            for number, line in enumerate(event.value.splitlines(), first):
                if re.search(r"\b(cd|pushd) ", line):
                    elsewhere.add(script)
                    break
                for command in line.partition(" #")[0].split("&&"):
                    if len(command) <= _MAX_COMMAND:
                        yield Step(" ".join(command.split()), Source(path, number))


def _scalars(text: str) -> Iterator[tuple[_Path, yaml.ScalarEvent]]:
    """Each value with the keys that lead to it. Events need no recursion and expand no alias."""
    # For each open collection: its index, or its key, which is None while one is awaited.
    keys: list[str | int | None] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            if len(keys) > _MAX_DEPTH:
                return
            keys.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            keys.pop()
        elif not isinstance(event, yaml.NodeEvent):
            continue
        if not keys:
            continue
        if keys[-1] is None:
            keys[-1] = event.value if isinstance(event, yaml.ScalarEvent) else ""
            continue
        if isinstance(event, yaml.ScalarEvent):
            yield tuple("" if key is None else key for key in keys), event
        keys[-1] = keys[-1] + 1 if isinstance(keys[-1], int) else None
