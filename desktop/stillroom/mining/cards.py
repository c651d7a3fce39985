"""Writes a convention up as a draft Recipe, with examples from the project."""

import re
from collections.abc import Sequence
from textwrap import dedent

from stillroom.guard.rule import MAX_CODE_LENGTH
from stillroom.mining.candidate import Candidate
from stillroom.mining.convention import Convention, Site
from stillroom.mining.corpus import Occurrence
from stillroom.mining.evidence import Evidence
from stillroom.recipes.recipe import Recipe, Source
from stillroom.source.facts import Fact
from stillroom.source.screening import is_test
from stillroom.source.tree import SourceTree, split_lines

_EXAMPLES = 3
_MAX_EXCERPT_LINES = 12
_SIDE_FOLDERS = re.compile(r"(^|/)(docs?|examples?|scripts?|benchmarks?)/")


class CardWriter:
    def __init__(self, tree: SourceTree) -> None:
        self._tree = tree
        self._files: dict[str, list[str]] = {}

    def write(self, candidate: Candidate, evidence: Evidence, language: str) -> Convention:
        examples = self._best(evidence.follows)
        if evidence.check.each == "file":
            examples = [self._with_import(path, evidence) for path, _ in examples]
        title, when = candidate.title, candidate.when
        if evidence.place:
            title = f"{title} ({evidence.place})"
        if evidence.check.tests == "skip":
            when = f"{when}, outside tests"
        recipe = Recipe(
            title=title,
            applies_to=evidence.applies_to,
            when=when,
            do=candidate.do,
            dont=candidate.dont,
            sources=tuple(map(_source, examples)),
            checks=(evidence.check.to_data(),),
            body=f"{candidate.why}\n\n{self._quote(examples[0], language)}\n",
        )
        return Convention(
            key=f"{language}:{candidate.key}",
            recipe=recipe,
            language=language,
            score=round(candidate.interest * evidence.strength, 4),
            noun=candidate.noun,
            sites=evidence.sites,
            follows=len(evidence.follows),
            files=evidence.files,
            examples=tuple(map(self._site, examples)),
            exceptions=tuple(map(self._site, evidence.breaks)),
        )

    def _best(self, follows: Sequence[Occurrence]) -> list[Occurrence]:
        """One example from each of a few files, with the product's own code first."""
        firsts = {site.path: site for site in reversed(follows)}
        paths = sorted(firsts, key=lambda p: (is_test(p), bool(_SIDE_FOLDERS.search(p)), p))
        return [firsts[path] for path in paths[:_EXAMPLES]]

    def _with_import(self, path: str, evidence: Evidence) -> Occurrence:
        """A whole file is best shown by the line that makes it pass."""
        word = str(evidence.check.require[0].values[0]).partition(".")[0]
        numbers = (number for number, line in enumerate(self._lines(path), 1) if word in line)
        return Occurrence(path, {"line": next(numbers, 1)})

    def _site(self, site: Occurrence) -> Site:
        line = site.fact["line"]
        code = "".join(self._lines(site.path)[line - 1 : line])
        return Site(site.path, line, code.strip()[:MAX_CODE_LENGTH])

    def _quote(self, site: Occurrence, language: str) -> str:
        excerpt = _excerpt(self._lines(site.path), site.fact)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", excerpt))])
        return f"From `{site.path}`:\n\n{fence}{language}\n{excerpt}\n{fence}"

    def _lines(self, path: str) -> list[str]:
        if path not in self._files:
            self._files[path] = split_lines(self._tree.content(path))
        return self._files[path]


def _source(site: Occurrence) -> Source:
    path, fact = site
    symbol = fact["name"] if _is_definition(fact) else fact.get("function") or fact.get("class")
    return Source(path, fact["line"], symbol or "")


def _is_definition(fact: Fact) -> bool:
    """True of every class or function that follows a convention about its family."""
    return "name" in fact and ("bases" in fact or "decorators" in fact)


def _excerpt(lines: list[str], fact: Fact) -> str:
    """A line with its decorators, and the lines up to where its brackets close."""
    # The brace of a definition opens its body, which is not the point.
    opening, closing = ("([", ")]") if _is_definition(fact) else ("([{", ")]}")
    start = end = min(fact["line"], len(lines))
    while start > 1 and lines[start - 2].lstrip().startswith("@"):
        start -= 1
    text = "".join(lines[start - 1 : end])
    while end < len(lines) and sum(map(text.count, opening)) > sum(map(text.count, closing)):
        text += lines[end]
        end += 1
    shown = [each[:MAX_CODE_LENGTH] for each in lines[start - 1 : end]]
    if len(shown) > _MAX_EXCERPT_LINES:
        shown[_MAX_EXCERPT_LINES:] = [re.sub(r"\S.*", "...", shown[_MAX_EXCERPT_LINES])]
    return dedent("\n".join(shown))
