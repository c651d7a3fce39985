"""Runs every miner over every language, and keeps the candidates that the code bears out."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from stillroom.checks.examples import verify_examples
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.progress import Progress, no_progress
from stillroom.mining.candidate import Candidate
from stillroom.mining.cards import CardWriter
from stillroom.mining.convention import Convention
from stillroom.mining.corpus import Corpus
from stillroom.mining.evidence import Evidence, weigh
from stillroom.mining.miners import (
    bases,
    chaining,
    decorators,
    import_forms,
    keywords,
    python_imports,
    script_imports,
)
from stillroom.mining.snippets import SNIPPETS
from stillroom.source.languages import LANGUAGES
from stillroom.source.packages import ModulePaths
from stillroom.source.reading import EVERYTHING, Reading
from stillroom.source.tree import SourceTree

MINERS: tuple[Callable[[Corpus], Iterable[Candidate]], ...] = (
    import_forms.propose,
    python_imports.propose,
    script_imports.propose,
    keywords.propose,
    bases.propose,
    decorators.propose,
    chaining.propose,
)

_STAGE = "Finding conventions"
# A candidate is a twin if a better one asks the same of this share of its sites.
_TWIN_OVERLAP = 0.7
# Each further card of one family ranks this much lower, so that the first page is varied.
_REPEAT_PENALTY = 0.96
_MIN_SCORE = 0.25


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Facts hold no cycles, and looking for some among so many takes a third of a rescan."""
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
    files, _ = tree.select()
    readings = tree.read(dict.fromkeys(files, EVERYTHING), progress=progress)
    corpora = list(_corpora(tree, readings))
    writer = CardWriter(tree)
    conventions = []
    steps = len(corpora) * len(MINERS)
    for number, corpus in enumerate(corpora):
        for done, miner in enumerate(MINERS, number * len(MINERS)):
            progress(_STAGE, done, steps)
            held = _without_twins(_holding(miner(corpus), corpus, tree))
            for rank, (candidate, evidence) in enumerate(held):
                ranked = replace(candidate, interest=candidate.interest * _REPEAT_PENALTY**rank)
                conventions.append(writer.write(ranked, evidence, corpus.language))
    progress(_STAGE, steps, steps)
    conventions.sort(key=lambda convention: (-convention.score, convention.key))
    return _with_distinct_titles(conventions)


def _corpora(tree: SourceTree, readings: list[Reading]) -> Iterator[Corpus]:
    modules = ModulePaths(tree.root)
    for name, language in LANGUAGES.items():
        own = [reading for reading in readings if reading.language == name and reading.facts]
        if own and name in SNIPPETS:
            yield Corpus(name, own, {each.path: modules.of(language, each.path) for each in own})


def _holding(
    candidates: Iterable[Candidate], corpus: Corpus, tree: SourceTree
) -> Iterator[tuple[Candidate, Evidence]]:
    for candidate in candidates:
        try:
            evidence = weigh(candidate, corpus)
            if evidence and candidate.interest * evidence.strength >= _MIN_SCORE:
                verify_examples(evidence.check, tree)
                yield candidate, evidence
        except (FormatError, RefusedError):
            # A name from the code did not fit into a check or an example. Such a check has not
            # been shown able to fail, so it makes no card.
            continue


def _without_twins(held: Iterable[tuple[Candidate, Evidence]]) -> list[tuple[Candidate, Evidence]]:
    """Best first, without those that repeat a better one."""
    kept = []
    keys: set[str] = set()
    covered: dict[object, set[int]] = {}
    for candidate, evidence in sorted(held, key=lambda pair: -pair[0].interest * pair[1].strength):
        sites = {id(fact) for _, fact in evidence.follows}
        seen = covered.setdefault(candidate.asks or evidence.check.require, set())
        is_new = keys.isdisjoint((candidate.key, candidate.title))
        if is_new and len(sites & seen) < _TWIN_OVERLAP * len(sites):
            kept.append((candidate, evidence))
            keys |= {candidate.key, candidate.title}
            seen |= sites
    return kept


def _with_distinct_titles(conventions: list[Convention]) -> list[Convention]:
    """Names the language on cards that would otherwise read the same."""
    languages = Counter(title for title, _ in {(c.recipe.title, c.language) for c in conventions})
    distinct = []
    for convention in conventions:
        title = convention.recipe.title
        if languages[title] > 1:
            title = f"{title} ({LANGUAGES[convention.language].title})"
        distinct.append(replace(convention, recipe=replace(convention.recipe, title=title)))
    return distinct
