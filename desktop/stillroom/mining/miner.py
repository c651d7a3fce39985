"""Mines a project: reads it, searches it, and writes up what is worth a card."""

import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from stillroom.core.progress import Progress, no_progress
from stillroom.mining.cards import CardWriter
from stillroom.mining.catalogue import demand_for
from stillroom.mining.convention import Convention
from stillroom.mining.excerpts import Excerpts
from stillroom.mining.finding import Finding
from stillroom.mining.linters import Linters
from stillroom.mining.project import changes, commands, layers
from stillroom.mining.ranking import ranked
from stillroom.mining.recounting import LastSearch, recount
from stillroom.mining.roles import side_folders
from stillroom.mining.search import search
from stillroom.source.languages import LANGUAGES, language_of
from stillroom.source.reading import Reading
from stillroom.source.tree import SourceTree

_PROJECT_MINERS = (layers, changes, commands)
# A language with this share of the main language's files, or less, is named on its cards.
_MINOR_LANGUAGE = 0.5


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Facts hold no cycles, and looking for some among so many takes a third of a search."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def mine(tree: SourceTree, progress: Progress = no_progress) -> list[Convention]:
    """The project's conventions, best first."""
    listed = tree.survey().files
    languages = {path: language.name for path in listed if (language := language_of(path))}
    excerpts, side = Excerpts(tree), side_folders(languages)
    linters = Linters(tree, listed)
    findings = [
        finding
        for finding in _findings(tree, languages, excerpts, progress)
        if not any(map(linters.enforces, finding.candidate.enforced_by))
    ]
    sizes = Counter(language for path, language in languages.items() if path not in side)
    writer = CardWriter(excerpts, side)
    conventions = [writer.write(finding, score) for finding, score in ranked(findings, sizes)]
    for done, miner in enumerate(_PROJECT_MINERS):
        progress("Reading layers, history and manifests", done, len(_PROJECT_MINERS))
        conventions += miner.conventions(tree)
    conventions.sort(key=lambda convention: (-convention.score, convention.key))
    return _with_clear_titles(conventions, sizes)


def _findings(
    tree: SourceTree, languages: dict[str, str], excerpts: Excerpts, progress: Progress
) -> list[Finding]:
    def read(paths: Sequence[str]) -> list[Reading]:
        return tree.read({path: demand_for(languages[path]) for path in paths}, progress=progress)

    files = list(languages)
    last_search = LastSearch(tree, files)
    earlier = last_search.recall()
    findings = recount(earlier, read(earlier.edited)) if earlier else None
    if findings is None:
        findings = search(tree, read(files), excerpts, progress)
        last_search.keep(findings)
    return findings


def _with_clear_titles(conventions: list[Convention], sizes: Counter[str]) -> list[Convention]:
    """Names the language on cards that would read the same, or seem to be about the main one."""
    languages = Counter(title for title, _ in {(c.recipe.title, c.language) for c in conventions})
    most = max(sizes.values(), default=0)
    clear = []
    for convention in conventions:
        title, language = convention.recipe.title, convention.language
        if language and (languages[title] > 1 or sizes[language] < _MINOR_LANGUAGE * most):
            title = f"{title} ({LANGUAGES[language].title})"
        clear.append(replace(convention, recipe=replace(convention.recipe, title=title)))
    return clear
