"""A suggestion, verified, routed and filed as a card. Nothing here changes a Recipe."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from stillroom.checks.check import Check, parse_check
from stillroom.core.actors import Action, Door
from stillroom.core.clock import Clock, system_clock, timestamp
from stillroom.core.errors import RefusedError
from stillroom.core.gateway import Gateway
from stillroom.core.known_files import digest_of
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals
from stillroom.evolution.likeness import likeness
from stillroom.evolution.quality import Quality, quality_of
from stillroom.evolution.rate_limit import require_room
from stillroom.evolution.routing import TRIAL_LENGTHS, Route, cap_for, route
from stillroom.evolution.states import State
from stillroom.evolution.trial_results import on_trial, route_of, state_of
from stillroom.recipes.recipe import Recipe
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.citations import verify_citation
from stillroom.workspace.cards.edits import entry_of
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.new_recipes import NewRecipes
from stillroom.workspace.cards.suggested_changes import SuggestedChanges
from stillroom.workspace.cards.suggestion import Suggestion as Suggestion
from stillroom.workspace.cards.suggestion import cleaned
from stillroom.workspace.cards.support import support_of
from stillroom.workspace.guard.buffers import Buffer, Span
from stillroom.workspace.guard.checking import Checking
from stillroom.workspace.knowledge.knowledge import Knowledge
from stillroom.workspace.knowledge.selections import draft_from
from stillroom.workspace.knowledge.shelf import Entry

ORIGIN = "agent"
WIDGET_ORIGIN = "widget"

# The person will look for the card that they have just asked for.
_SELECTION_SCORE = 1.0
# So alike that it is the same rule in other words, and not its denial.
_REWORDING = 0.9


@dataclass(frozen=True)
class Filed:
    """`is_new` is false if the same card was waiting already. A skill has no `quality`."""

    proposal: Proposal
    is_new: bool = True
    state: State = State.PENDING
    route: Route = Route.PENDING
    # Why the card's confidence, which is its score, is lower than the author's.
    capped_because: str = ""
    quality: Quality | None = None
    # Set if it was offered as new, and became an update of the Recipe that it is so like.
    likeness: float | None = None

    @property
    def missing(self) -> tuple[str, ...]:
        return self.quality.missing if self.quality else ()


class Suggesting:
    def __init__(
        self,
        project: Project,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        knowledge: Knowledge,
        inbox: Inbox,
        checking: Checking,
        clock: Clock = system_clock,
    ) -> None:
        self._project = project
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._knowledge = knowledge
        self._inbox = inbox
        self._checking = checking
        self._clock = clock

    def suggest(self, door: Door, suggestion: Suggestion) -> Filed:
        return self._file(door, lambda: self._routed(door, cleaned(suggestion)))

    def suggest_selection(self, door: Door, buffer: Buffer, selection: Span) -> Filed:
        """Proposes selected code, saved or not, as a pattern to follow."""
        return self._file(door, lambda: Filed(self._selection_proposal(buffer, selection)))

    def _file(self, door: Door, build: Callable[[], Filed]) -> Filed:
        with self._gateway.auditing_refusal(door, Action.PROPOSE, "Propose a card"):
            filing = build()
        proposal = filing.proposal
        with self._gateway.exclusive():
            filed, decided = self._proposals.all(), self._inbox.decisions()
            # A waiting card is never replaced: the person must get what they read.
            for waiting in filed:
                if waiting.id == proposal.id and waiting.id not in decided:
                    return self._described(Filed(waiting, False, likeness=filing.likeness))
            with self._gateway.auditing_refusal(door, Action.PROPOSE, "Propose a card"):
                self._require_undecided(proposal, filed, decided)
                if proposal.author:
                    open_ids = {card.proposal.id for card in self._inbox.cards()}
                    closed = {card.id for card in filed} - open_ids
                    require_room(proposal.author, filed, closed, self._clock())
            self._gateway.propose(door, f'Propose "{proposal.title}"', [proposal])
        return self._described(filing)

    def _require_undecided(
        self, proposal: Proposal, filed: Sequence[Proposal], decided: Mapping[str, str]
    ) -> None:
        """New words for a rejected Recipe are held to that rejection too."""
        rejected = (card for card in filed if decided.get(card.id) == "rejected")
        twins = [card for card in rejected if card.id != proposal.id and _reword(proposal, card)]
        support = proposal.support
        asked = [
            proposal,
            *(replace(c, evidence=proposal.evidence, support=support) for c in twins),
        ]
        standing = self._inbox.decisions(fresh=asked)
        for card in asked:
            if card.id in standing:
                raise RefusedError(f'The person has already {standing[card.id]} "{card.title}".')

    def _described(self, filed: Filed) -> Filed:
        proposal, entry = filed.proposal, entry_of(filed.proposal.change)
        return replace(
            filed,
            state=state_of(proposal, self._clock()),
            route=route_of(proposal),
            quality=quality_of(entry) if isinstance(entry, Recipe) and entry.is_active else None,
        )

    def _selection_proposal(self, buffer: Buffer, selection: Span) -> Proposal:
        recipe, evidence = draft_from(self._tree, buffer, selection)
        key = f"{ORIGIN}:selection:{buffer.path}:{digest_of(recipe.body.encode())}"
        new_recipes = NewRecipes(self._knowledge.shelf(), self._proposals.all())
        return Proposal(
            key=key,
            kind="recipe.add",
            origin=ORIGIN,
            title=recipe.title,
            reason="This code was selected in an editor, as an example to follow.",
            change=new_recipes.change(key, recipe),
            evidence=(evidence,),
            score=_SELECTION_SCORE,
        )

    def _routed(self, door: Door, suggestion: Suggestion) -> Filed:
        root = f"{self._project.root.as_posix()}/"
        patterns = tuple(pattern.removeprefix(root) for pattern in suggestion.applies_to)
        suggestion = replace(suggestion, applies_to=patterns)
        cited = [verify_citation(text, self._project, self._tree) for text in suggestion.sources]
        sources = tuple(dict.fromkeys(source for source, _ in cited))
        evidence = tuple(dict.fromkeys(place for _, place in cited))
        asked = SuggestedChanges(self._knowledge, self._proposals.all()).of(suggestion, sources)

        entry = entry_of(asked.change)
        if isinstance(entry, Recipe) and entry.is_active:
            self._checking.verify_examples(entry)
        support = support_of(asked.change, self._checking)
        cap = cap_for(len(evidence), _new_checks(entry, asked.revises), support)
        routing = route(suggestion.confidence, cap)
        credit = f"From the widget {suggestion.author}." if door is Door.WIDGET else ""
        resemblance = f'Offered as "{suggestion.title}", which is much the same.'
        reasons = (credit, resemblance if asked.likeness else "", suggestion.reason)
        proposal = Proposal(
            key=asked.key,
            kind=asked.kind,
            origin=WIDGET_ORIGIN if door is Door.WIDGET else ORIGIN,
            title=asked.title,
            reason=" ".join(filter(None, reasons)),
            change=asked.change,
            evidence=evidence,
            score=routing.confidence,
            support=support,
            about=(asked.revises.id,) if isinstance(asked.revises, Recipe) else (),
            author=suggestion.author or door.actor.value,
            filed_at=timestamp(self._clock),
        )
        if length := TRIAL_LENGTHS.get(routing.route):
            proposal = on_trial(proposal, length, self._project.worktree)
        return Filed(proposal, capped_because=routing.capped_because, likeness=asked.likeness)


def _new_checks(entry: Entry, revises: Entry | None) -> list[Check]:
    """Checks that are in force already are no evidence for a change to the words around them."""
    held = revises.checks if isinstance(revises, Recipe) else ()
    checks = entry.checks if isinstance(entry, Recipe) else ()
    return [parse_check(check) for check in checks if check not in held]


def _reword(first: Proposal, second: Proposal) -> bool:
    if not first.kind == second.kind == "recipe.add":
        return False
    ours, theirs = entry_of(first.change), entry_of(second.change)
    assert isinstance(ours, Recipe)
    assert isinstance(theirs, Recipe)
    return likeness(ours, theirs) >= _REWORDING
