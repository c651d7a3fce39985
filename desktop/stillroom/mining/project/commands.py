"""Facts from manifests and CI: the package manager, the commands, and the oldest version."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from stillroom.guard.rule import MAX_CODE_LENGTH
from stillroom.mining.convention import Convention, Site
from stillroom.mining.project.phrases import series
from stillroom.mining.project.set_up import ci, compiled, node, python, runners
from stillroom.mining.project.set_up.toolchain import JOBS, Command, Folder, Toolchain
from stillroom.panorama.building import NO_CONTENTS
from stillroom.panorama.division import is_product
from stillroom.panorama.files import ProjectFiles, folder_of, is_under
from stillroom.panorama.manifests import LANGUAGES_OF
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.screening import skip_by_name
from stillroom.source.tree import SourceTree

_READERS: Mapping[str, Callable[[Folder], Toolchain | None]] = {
    "python": python.read,
    "npm": node.read,
    "go": compiled.go,
    "cargo": compiled.cargo,
    "gradle": compiled.gradle,
    "maven": compiled.maven,
    "swiftpm": compiled.swift,
    "pub": compiled.pub,
    "dotnet": compiled.dotnet,
}
# With less of the code than this, a manifest is there for a tool or a side of the project.
_MIN_SHARE = 0.1
_MAX_PARTS = 3
_MAX_TITLE = 80
_PLAIN_FOLDER = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?")

_OWN_COMMANDS_SCORE, _USUAL_COMMANDS_SCORE = 0.62, 0.4
_MANAGER_SCORE, _NPM_SCORE = 0.6, 0.35
_VERSION_SCORE = 0.42


class _Part(NamedTuple):
    """The code of one ecosystem under one folder."""

    ecosystem: str
    folder: Folder
    toolchain: Toolchain

    def card_key(self, topic: str) -> str:
        return f"{topic}:{self.ecosystem}:{self.folder.path}"

    @property
    def applies_to(self) -> tuple[str, ...]:
        return (f"{self.folder.path}/**",) if self.folder.path else ()

    @property
    def place(self) -> str:
        return f" in {self.folder.path}/" if self.folder.path else ""


def conventions(tree: SourceTree) -> list[Convention]:
    """In the order in which a newcomer needs them."""
    files = ProjectFiles(tree.root, NO_CONTENTS)
    parts = _parts(files)
    return [
        *_manager_cards(parts),
        *_command_card(Folder(files, ""), _commands(files, parts)),
        *_version_cards(parts),
    ]


def checking_commands(tree: SourceTree) -> list[str]:
    """The project's test and lint commands, as a person would type them."""
    files = ProjectFiles(tree.root, NO_CONTENTS)
    chosen = _commands(files, _parts(files))
    return [command.text for command, _ in chosen if command.job in ("test", "lint", "check types")]


def _parts(files: ProjectFiles) -> list[_Part]:
    """The largest first. An ecosystem is looked for further down only if the top has none."""
    code: dict[str, list[str]] = {}
    for path in files.paths:
        if (language := language_of(path)) and not skip_by_name(path):
            code.setdefault(language.name, []).append(path)
    least = max(_MIN_SHARE * sum(map(len, code.values())), 1)
    sizes: list[tuple[int, _Part]] = []
    for ecosystem, read in _READERS.items():
        paths = [path for name in LANGUAGES_OF[ecosystem] for path in code.get(name, ())]
        if len(paths) < least:
            continue
        homes: Counter[str] = Counter()
        for folder, size in Counter(map(folder_of, paths)).items():
            homes.update({"/".join(folder.split("/")[:depth]): size for depth in (0, 1, 2)})
        taken: list[str] = []
        for home in sorted(home for home, size in homes.items() if size >= least):
            is_plain = not home or (_PLAIN_FOLDER.fullmatch(home) and is_product(f"{home}/x"))
            is_free = is_plain and not any(is_under(home, other) for other in taken)
            if is_free and (toolchain := read(Folder(files, home))):
                taken.append(home)
                sizes.append((homes[home], _Part(ecosystem, Folder(files, home), toolchain)))
    return [part for _, part in sorted(sizes, key=lambda pair: -pair[0])[:_MAX_PARTS]]


def _commands(files: ProjectFiles, parts: Sequence[_Part]) -> list[tuple[Command, bool]]:
    """One for each part and job, and whether the project chose it. A target at the top does all."""
    top = Folder(files, "")
    chosen = {("", command.job): (command, True) for command in reversed([*runners.targets(top)])}
    done = {job for _, job in chosen}
    steps = ci.steps(files) if any(not part.folder.path for part in parts) else []
    for part in parts:
        home, toolchain = part.folder.path, part.toolchain
        if home:
            own = [*runners.targets(part.folder), *toolchain.scripts]
        else:
            own = [*toolchain.scripts, *ci.commands(part.ecosystem, steps)]
        for command in (*own, *toolchain.usual):
            if command.job not in done:
                text = f"cd {home} && {command.text}" if home else command.text
                choice = (command._replace(text=text), command in own)
                chosen.setdefault((part.card_key(""), command.job), choice)
    if all(job != "lint" for _, job in chosen):
        chosen |= {("", command.job): (command, True) for command in runners.hooks(top)}
    return sorted(chosen.values(), key=lambda choice: list(JOBS).index(choice[0].job))


def _command_card(top: Folder, choices: Sequence[tuple[Command, bool]]) -> Iterator[Convention]:
    by_job: dict[str, list[str]] = {}
    for command, _ in choices:
        by_job.setdefault(command.job, []).append(f"`{command.text}`")
    jobs = [job for job in ("test", "lint", "build", "check types", "format") if job in by_job]
    if not jobs:
        return
    clauses = [f"{job} with {by_job[job][0]}" for job in jobs[:2]]
    title = ", ".join(clauses) if len(", ".join(clauses)) <= _MAX_TITLE else clauses[0]
    recipe = Recipe(
        title=title[0].upper() + title[1:],
        kind="fact",
        when="Setting up, or checking a change before you hand it in",
        do="\n".join(f"- {job.capitalize()}: {series(texts)}" for job, texts in by_job.items()),
        sources=tuple(dict.fromkeys(command.source for command, _ in choices)),
    )
    is_own = any(is_own for command, is_own in choices if command.job != "install")
    yield _card("commands", recipe, _OWN_COMMANDS_SCORE if is_own else _USUAL_COMMANDS_SCORE, top)


def _manager_cards(parts: Sequence[_Part]) -> Iterator[Convention]:
    for part in parts:
        if manager := part.toolchain.manager:
            rivals = series(manager.rivals, "or")
            recipe = Recipe(
                title=f"Use {manager.name}{part.place}, not {rivals}",
                kind="fact",
                applies_to=part.applies_to,
                when="Installing or adding a dependency",
                do=f"Add a dependency with `{manager.add}`, which keeps the lock file in step.",
                dont=f"Install with {rivals}.",
                sources=(manager.source,),
            )
            score = _NPM_SCORE if manager.name == "npm" else _MANAGER_SCORE
            yield _card(part.card_key("package-manager"), recipe, score, part.folder)


def _version_cards(parts: Sequence[_Part]) -> Iterator[Convention]:
    for part in parts:
        if version := part.toolchain.version:
            oldest = f"{version.language} {version.number}"
            names = LANGUAGES_OF[part.ecosystem]
            suffixes = [suffix for name in names for suffix in LANGUAGES[name].grammars]
            recipe = Recipe(
                title=f"Keep the code{part.place} working on {oldest}",
                kind="fact",
                applies_to=part.applies_to or tuple(f"*{suffix}" for suffix in suffixes),
                when="Using a recent feature of the language or its library",
                do=f"Use only what {oldest} has. It is the oldest version that is supported.",
                sources=(version.source,),
            )
            yield _card(part.card_key("version"), recipe, _VERSION_SCORE, part.folder)


def _card(key: str, recipe: Recipe, score: float, folder: Folder) -> Convention:
    paths = list(dict.fromkeys(source.path for source in recipe.sources))
    examples = tuple(_site(source, folder.files) for source in recipe.sources)
    return Convention(key, recipe, score, examples, reason=f"From {series(paths)}")


def _site(source: Source, files: ProjectFiles) -> Site:
    if not source.line:
        return Site(source.path, 1, "")
    code = "".join(files.text(source.path).split("\n")[source.line - 1 : source.line])
    return Site(source.path, source.line, code.strip()[:MAX_CODE_LENGTH])
