"""A scan: mine the code, bring the mined cards up to date, and recheck the accepted Recipes."""

from collections.abc import Iterable
from dataclasses import dataclass

from stillroom.checks.check import parse_check
from stillroom.core.actors import Door
from stillroom.core.gateway import Gateway
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Evidence, Proposal, Proposals, Support, card_id
from stillroom.core.redaction import redact
from stillroom.mining.convention import Convention, Site
from stillroom.mining.miner import mine
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.checking import Checking, Options
from stillroom.workspace.inbox import Inbox
from stillroom.workspace.library import Library
from stillroom.workspace.new_recipes import NewRecipes, without_secrets
from stillroom.workspace.shelf import Problem

ORIGIN = "mined"


@dataclass(frozen=True)
class ScanSummary:
    """Counts of source files, conventions and cards; and how the accepted Recipes fare today."""

    files: int
    conventions: int
    new: int
    withdrawn: int
    open: int
    recipes_rechecked: int
    violations: int
    problems: tuple[Problem, ...]


class Scanning:
    def __init__(
        self,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        library: Library,
        inbox: Inbox,
        checking: Checking,
    ) -> None:
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._library = library
        self._inbox = inbox
        self._checking = checking

    def scan(self, progress: Progress = no_progress) -> ScanSummary:
        """Writes nothing in the work tree. A scan that is cancelled files nothing."""
        conventions = mine(self._tree, progress)
        report = self._checking.check_files(options=Options(builtin=False), progress=progress)
        with self._gateway.exclusive():
            new, withdrawn = self._file(conventions)
        return ScanSummary(
            files=report.coverage.files,
            conventions=len(conventions),
            new=new,
            withdrawn=withdrawn,
            open=len(self._inbox.cards()),
            recipes_rechecked=len(report.rules),
            violations=report.violations,
            problems=self._library.shelf().problems,
        )

    def _file(self, conventions: list[Convention]) -> tuple[int, int]:
        """Decided cards stay as they are, so that undoing a decision brings its card back."""
        shelf = self._library.shelf()
        decided = self._inbox.decisions()
        filed = {proposal.id: proposal for proposal in self._proposals.all()}
        open_mined = {p.id for p in filed.values() if p.origin == ORIGIN and p.id not in decided}
        written = _fingerprints(shelf.recipes)

        new_recipes = NewRecipes(shelf, (p for p in filed.values() if p.id not in open_mined))
        cards = [
            _proposal(convention, new_recipes)
            for convention in conventions
            if card_id(convention.key) not in decided
            and not (convention.recipe.checks and _fingerprints([convention.recipe]) <= written)
        ]
        found = {card.id for card in cards}
        new, withdrawn = found - open_mined, open_mined - found - self._inbox.ever_accepted()
        summary = f"Scan: {len(new)} new, {len(withdrawn)} withdrawn"
        self._gateway.propose(Door.INTERNAL, summary, cards, sorted(withdrawn))
        return len(new), len(withdrawn)


def _fingerprints(recipes: Iterable[Recipe]) -> set[str]:
    return {parse_check(check).fingerprint for recipe in recipes for check in recipe.checks}


def _proposal(convention: Convention, new_recipes: NewRecipes) -> Proposal:
    recipe = without_secrets(convention.recipe)
    return Proposal(
        key=convention.key,
        kind="recipe.add",
        origin=ORIGIN,
        title=recipe.title,
        reason=convention.reason,
        change=new_recipes.change(convention.key, recipe),
        evidence=_evidence(convention.examples),
        score=convention.score,
        support=_support(convention) if recipe.checks else None,
    )


def _support(convention: Convention) -> Support:
    return Support(
        language=convention.language,
        noun=convention.noun,
        sites=convention.sites,
        follows=convention.follows,
        files=convention.files,
        exceptions=_evidence(convention.exceptions),
    )


def _evidence(sites: Iterable[Site]) -> tuple[Evidence, ...]:
    return tuple(Evidence(site.path, site.line, redact(site.code)) for site in sites)
