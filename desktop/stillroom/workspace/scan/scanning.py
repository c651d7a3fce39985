"""A scan: mine the code, import written rules, file the cards, and recheck accepted Recipes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from stillroom.checks.check import parse_check
from stillroom.core.actors import Door
from stillroom.core.gateway import Gateway
from stillroom.core.progress import Progress, no_progress
from stillroom.core.proposals import Evidence, Proposal, Proposals, Support, card_id
from stillroom.core.redaction import redact
from stillroom.guard.report import Finding
from stillroom.importing.drafts import Imported
from stillroom.importing.importer import import_written
from stillroom.mining.convention import Convention, Site
from stillroom.mining.miner import mine
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.new_recipes import NewRecipes, without_secrets
from stillroom.workspace.guard.checking import Checking, Options
from stillroom.workspace.health.drifting import ORIGIN as EVOLUTION
from stillroom.workspace.health.evolving import Evolving
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.shelf import Problem
from stillroom.workspace.scan.imported_cards import ORIGIN as IMPORTED
from stillroom.workspace.scan.imported_cards import ImportedCards, is_personal
from stillroom.workspace.scan.written_support import supports_for, without_forbidden

ORIGIN = "mined"

_NO_EXCEPTIONS = {"tests": "include", "unless": None}


@dataclass(frozen=True)
class ScanSummary:
    """Counts of source files, conventions and cards; and how the accepted Recipes fare today."""

    files: int
    conventions: int
    # The rule files and skills that were read, and the rules and skills that they hold.
    rule_files: tuple[str, ...]
    imported: int
    # The files, not meant for git, from which cards are waiting.
    personal: tuple[str, ...]
    new: int
    withdrawn: int
    open: int
    recipes_rechecked: int
    violations: int
    # The waiting cards that would mend, narrow, merge or retire an accepted Recipe.
    evolving: int
    # The rule files that could not be imported, and then the broken Recipes and skills.
    problems: tuple[Problem, ...]


class Scanning:
    def __init__(
        self,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        knowledge: Knowledge,
        inbox: Inbox,
        checking: Checking,
        evolving: Evolving,
    ) -> None:
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._knowledge = knowledge
        self._inbox = inbox
        self._checking = checking
        self._evolving = evolving

    def scan(self, progress: Progress = no_progress) -> ScanSummary:
        """Writes nothing in the work tree. A scan that is cancelled files nothing."""
        conventions = mine(self._tree, progress)
        imported = import_written(self._tree, progress)
        supports = supports_for(imported.recipes, self._tree, progress)
        report = self._checking.check_files(options=Options(builtin=False), progress=progress)
        with self._gateway.exclusive():
            new, withdrawn, unfiled = self._file(conventions, imported, supports, report.findings)
        # Not cancellable, since the scan's cards are filed by now.
        review = self._evolving.catch_up()
        unread = [Problem(each.path, each.line, each.message) for each in imported.unread]
        waiting = [card.proposal for card in self._inbox.cards()]
        return ScanSummary(
            files=report.coverage.files,
            conventions=len(conventions),
            rule_files=imported.files,
            imported=len(imported.recipes) + len(imported.skills),
            personal=tuple(sorted({p.evidence[0].path for p in waiting if is_personal(p)})),
            new=new + len(review.filed),
            withdrawn=withdrawn + len(review.withdrawn),
            open=len(waiting),
            recipes_rechecked=len(self._knowledge.shelf().active_recipes),
            violations=report.violations,
            evolving=sum(p.origin == EVOLUTION and bool(p.about) for p in waiting),
            problems=(*unread, *unfiled, *self._knowledge.shelf().problems),
        )

    def _file(
        self,
        conventions: list[Convention],
        imported: Imported,
        supports: Mapping[str, Support],
        findings: Sequence[Finding],
    ) -> tuple[int, int, list[Problem]]:
        """Decided cards stay, so that undoing a decision brings its card back.

        A rejected one is kept up to date, since the rejection holds only while its evidence does.
        """
        shelf = self._knowledge.shelf()
        decided = self._inbox.decisions()
        filed = {proposal.id: proposal for proposal in self._proposals.all()}
        accepted = {card for card, decision in decided.items() if decision == "accepted"}
        ours = {p.id for p in filed.values() if p.origin in (ORIGIN, IMPORTED)} - accepted
        was_open = ours - decided.keys()
        written = _fingerprints(shelf.recipes)

        new_recipes = NewRecipes(shelf, (p for p in filed.values() if p.id not in ours))
        cards = [
            _proposal(convention, new_recipes)
            for convention in without_forbidden(conventions, imported.recipes, supports, decided)
            if card_id(convention.key) not in accepted
            and not (convention.recipe.checks and _fingerprints([convention.recipe]) <= written)
        ]
        importing = ImportedCards(
            self._knowledge, shelf, [*filed.values()], decided, new_recipes, findings
        )
        cards += importing.cards(imported, supports)
        found = {card.id for card in cards} - self._inbox.decisions(fresh=cards).keys()
        new, withdrawn = found - was_open, was_open - found - self._inbox.ever_accepted()
        # Or it would come back when its rejection expires, for a habit that the code has lost.
        mined = {card for card in ours - was_open if filed[card].origin == ORIGIN}
        baseless = mined - {card.id for card in cards} - self._inbox.rejected_for_good()
        summary = f"Scan: {len(new)} new, {len(withdrawn)} withdrawn"
        self._gateway.propose(Door.INTERNAL, summary, cards, sorted(withdrawn | baseless))
        return len(new), len(withdrawn), importing.problems


def _fingerprints(recipes: Iterable[Recipe]) -> set[str]:
    """Whoever wrote a check has already decided on its exceptions, tests among them."""
    checks = (check for recipe in recipes for check in recipe.checks)
    return {parse_check({**check, **_NO_EXCEPTIONS}).fingerprint for check in checks}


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
