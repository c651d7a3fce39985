"""Writes a finding up as a draft Recipe, with examples from the project."""

from collections.abc import Mapping, Sequence

from stillroom.guard.rule import MAX_CODE_LENGTH
from stillroom.mining.convention import Convention, Site
from stillroom.mining.evidence import Evidence, Spot, Trend
from stillroom.mining.excerpts import Excerpts, fenced
from stillroom.mining.finding import Finding
from stillroom.mining.names import head_of, last_name
from stillroom.recipes.recipe import Recipe, Source

_EXAMPLES = 3
# The best of this many files are picked, since each has to be opened.
_CONSIDERED = 8
_BRIEF = 100


class CardWriter:
    def __init__(self, excerpts: Excerpts, side_folders: Mapping[str, str]) -> None:
        self._excerpts = excerpts
        self._side_folders = side_folders

    def write(self, finding: Finding, score: float) -> Convention:
        language, _, candidate, evidence = finding
        examples = self._best(evidence.follows, evidence)
        title, when, why = candidate.title, candidate.when, candidate.why
        if place := "in new code" if evidence.trend else evidence.place:
            title = f"{title} ({place})"
        if evidence.trend:
            why = f"The project is moving to this form. Older code is no model for it. {why}"
        if evidence.check.tests == "skip":
            when = f"{when}, outside tests"
        recipe = Recipe(
            title=title,
            applies_to=evidence.applies_to,
            when=when,
            do=candidate.do,
            dont=candidate.dont,
            sources=tuple(Source(spot.path, spot.line, spot.symbol) for spot in examples),
            checks=(evidence.check.to_data(),),
            body=f"{why}\n\n{self._quote(examples[0], finding)}\n",
        )
        return Convention(
            key=finding.key,
            recipe=recipe,
            language=language,
            score=round(score, 4),
            reason=_said(evidence.trend) if evidence.trend else "",
            noun=candidate.noun,
            sites=evidence.sites,
            follows=len(evidence.follows),
            files=len(evidence.paths),
            examples=tuple(map(self._site, examples)),
            exceptions=tuple(map(self._site, evidence.breaks)),
        )

    def _best(self, follows: Sequence[Spot], evidence: Evidence) -> list[Spot]:
        """One example from each of a few files: the main code first, and whole lines first."""

        def standing(spot: Spot) -> tuple[bool, bool]:
            return spot.path in self._side_folders, spot.is_in_test

        firsts: dict[str, Spot] = {}
        for spot in sorted(follows, key=standing):
            firsts.setdefault(spot.path, spot)
            if len(firsts) == _CONSIDERED:
                break
        spots = [self._telling(spot, evidence) for spot in firsts.values()]
        spots.sort(key=lambda spot: (standing(spot), not _is_whole(self._site(spot).code)))
        return spots[:_EXAMPLES]

    def _telling(self, spot: Spot, evidence: Evidence) -> Spot:
        """A whole file is best shown by the line that makes it pass."""
        condition = evidence.check.require[0]
        if evidence.check.each != "file" or condition.field not in ("imports", "defines"):
            return spot
        wanted = str(condition.values[0])
        word = head_of(wanted) if condition.field == "imports" else last_name(wanted)
        lines = enumerate(self._excerpts.lines(spot.path), 1)
        return spot._replace(line=next((number for number, line in lines if word in line), 1))

    def _site(self, spot: Spot) -> Site:
        return Site(spot.path, spot.line, self._excerpts.line(*spot[:2])[:MAX_CODE_LENGTH])

    def _quote(self, spot: Spot, finding: Finding) -> str:
        check = finding.evidence.check
        if check.require[0].field == "path":
            return f"For example, `{spot.path}`."
        is_definition = check.each in ("class", "function", "file")
        code = self._excerpts.statement(spot.path, spot.line, is_definition=is_definition)
        return f"From `{spot.path}`:\n\n{fenced(code, finding.language)}"


def _is_whole(line: str) -> bool:
    return len(line) <= _BRIEF and line.count("(") == line.count(")") and not line.endswith("{")


def _said(trend: Trend) -> str:
    commits = "the last commit" if trend.commits == 1 else f"the last {trend.commits} commits"
    return f"A migration is under way: {trend.follows} of {trend.sites} in {commits} follow it."
