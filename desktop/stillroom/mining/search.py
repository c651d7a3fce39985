"""Runs every miner over every language, and keeps the candidates that the code bears out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from stillroom.checks.check import parse_check
from stillroom.checks.evaluator import Evaluator
from stillroom.checks.examples import verify_examples
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.progress import Progress
from stillroom.mining.candidate import Candidate
from stillroom.mining.corpus import Corpus, Surroundings
from stillroom.mining.evidence import measure
from stillroom.mining.excerpts import Excerpts
from stillroom.mining.finding import Finding
from stillroom.mining.history import History
from stillroom.mining.migrations import as_migration
from stillroom.mining.miners import (
    bases,
    blocks,
    choices,
    class_names,
    decorators,
    duties,
    file_names,
    headers,
    import_forms,
    keywords,
    members,
    own_errors,
    pairs,
    python_imports,
    receivers,
    replacements,
    script_imports,
    texts,
    wrapped_calls,
    wrapped_modules,
)
from stillroom.mining.ranking import MIN_SCORE, without_twins
from stillroom.mining.roles import side_folders
from stillroom.mining.scopes import outside_tests, widest_scope, without_strays
from stillroom.panorama.building import Resolvers, graph_of
from stillroom.panorama.files import ProjectFiles
from stillroom.source.languages import LANGUAGES
from stillroom.source.packages import ModulePaths
from stillroom.source.reading import Reading
from stillroom.source.tree import SourceTree

MINERS: tuple[Callable[[Corpus], Iterable[Candidate]], ...] = (
    wrapped_calls.propose,
    wrapped_modules.propose,
    choices.propose,
    replacements.propose,
    import_forms.propose,
    python_imports.propose,
    script_imports.propose,
    keywords.propose,
    texts.propose,
    pairs.propose,
    blocks.propose,
    bases.propose,
    decorators.propose,
    members.propose,
    duties.propose,
    class_names.propose,
    receivers.propose,
    own_errors.propose,
    headers.propose,
    file_names.propose,
)

_STAGE = "Finding conventions"


def search(
    tree: SourceTree, readings: Sequence[Reading], excerpts: Excerpts, progress: Progress
) -> list[Finding]:
    corpora = list(_corpora(tree, [reading for reading in readings if reading.facts]))
    findings: list[Finding] = []
    steps = len(corpora) * len(MINERS)
    for number, corpus in enumerate(corpora):
        held = []
        for done, miner in enumerate(MINERS, number * len(MINERS)):
            family = miner.__module__.rpartition(".")[2]
            for candidate in miner(corpus):
                progress(_STAGE, done, steps)
                # A name from the code may not fit into a check or an example. Such a check has
                # not been shown able to fail, so it makes no card.
                with suppress(FormatError, RefusedError):
                    if finding := _weigh(family, candidate, corpus, excerpts):
                        verify_examples(finding.evidence.check, tree)
                        held.append(finding)
        findings += without_twins(held)
    progress(_STAGE, steps, steps)
    return findings


def _corpora(tree: SourceTree, readings: Sequence[Reading]) -> Iterator[Corpus]:
    modules = ModulePaths(tree.root)
    project = Surroundings(
        {each.path: modules.of(LANGUAGES[each.language], each.path) for each in readings},
        side_folders([reading.path for reading in readings]),
        graph_of(readings, Resolvers(ProjectFiles(tree.root, {}))),
        History(tree.root),
    )
    for language in LANGUAGES:
        if own := [reading for reading in readings if reading.language == language]:
            yield Corpus(language, own, project)


def _weigh(family: str, candidate: Candidate, corpus: Corpus, excerpts: Excerpts) -> Finding | None:
    check = parse_check({**candidate.check, "language": corpus.language})
    evaluator = Evaluator(check, candidate.applies_to)
    whole = measure(evaluator, corpus.possible_sites(evaluator))
    evidence = widest_scope(candidate, whole, corpus.side_folders)
    if candidate.is_preference and (not evidence or evidence.place):
        product = outside_tests(without_strays(whole, corpus.side_folders))
        evidence = as_migration(product, corpus.history, excerpts) or evidence
    if not evidence:
        return None
    finding = Finding(corpus.language, family, replace(candidate, check={}), evidence)
    return finding if finding.score >= MIN_SCORE else None
