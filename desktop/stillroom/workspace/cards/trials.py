"""Cards on trial: their checks run silently, and in the end the card says how that went."""

import threading
from contextlib import suppress
from dataclasses import replace

from stillroom.core.actors import Door
from stillroom.core.clock import Clock
from stillroom.core.gateway import Gateway
from stillroom.core.platform.files import changed_at_ns
from stillroom.core.project import Project
from stillroom.core.proposals import Proposal, Proposals, Trial
from stillroom.evolution.trial_results import beyond, concluded, gathered, is_due
from stillroom.guard.git_changes import written_since
from stillroom.source.tree import SourceTree
from stillroom.workspace.cards.inbox import Inbox
from stillroom.workspace.cards.support import exceptions_in, support_of
from stillroom.workspace.guard.checking import Checking

# Beyond so many changed files, one run over the project costs no more than naming them.
_MOST_NAMED_FILES = 200


class Trials:
    """It only ever refreshes a card. No trial publishes, or shows in a verdict of Guard's."""

    def __init__(
        self,
        project: Project,
        tree: SourceTree,
        gateway: Gateway,
        proposals: Proposals,
        inbox: Inbox,
        checking: Checking,
        clock: Clock,
    ) -> None:
        self._project = project
        self._tree = tree
        self._gateway = gateway
        self._proposals = proposals
        self._inbox = inbox
        self._checking = checking
        self._clock = clock
        self._lock = threading.Lock()
        self._seen: dict[str, int] = {}

    def running(self) -> list[Trial]:
        now = self._clock()
        return [trial for _, trial in self._unfinished() if not is_due(trial, now)]

    def follow(self) -> list[str]:
        """Gathers results from the files that changed, and returns the cards whose trials ended."""
        ended = self.end_due()
        here = [pair for pair in self._unfinished() if pair[1].worktree == self._project.worktree]
        if not here:
            return ended
        with self._lock:
            changed_at = self._changed_at()
            if changed_at != self._seen:
                for card, trial in here:
                    if self._has_news(card, trial, changed_at):
                        seen_until = max(changed_at.values(), default=0)
                        fresh = self._measured(card, replace(trial, seen_until=seen_until))
                        self._refresh(card, fresh, "Follow")
                self._seen = changed_at
        return ended

    def end_due(self) -> list[str]:
        """Ends the trials whose time is up, after a last look at the code."""
        now, ended = self._clock(), []
        for card, trial in self._unfinished():
            if is_due(trial, now):
                cited = {place.path for place in card.evidence}
                is_here = trial.worktree == self._project.worktree
                last = self._measured(card, trial) if is_here else card
                lost = sum(not (self._project.root / path).exists() for path in cited if is_here)
                if self._refresh(card, concluded(last, lost), "End"):
                    ended.append(card.id)
        return ended

    def _unfinished(self) -> list[tuple[Proposal, Trial]]:
        cards = self._proposals.on_trial()
        open_ids = {card.proposal.id for card in self._inbox.cards()} if cards else set()
        return [(card, card.trial) for card in cards if card.trial and card.id in open_ids]

    def _changed_at(self) -> dict[str, int]:
        times = {}
        for path in self._tree.survey().files:
            with suppress(OSError):
                times[path] = changed_at_ns((self._project.root / path).stat())
        return times

    def _has_news(self, card: Proposal, trial: Trial, changed_at: dict[str, int]) -> bool:
        """Whether a violation has come or gone. Counts alone can wait for the trial's end."""
        touched = {path for path, at in changed_at.items() if at >= trial.seen_until}
        if len(touched) > _MOST_NAMED_FILES or not trial.seen_until:
            return True
        exceptions = card.support.exceptions if card.support else ()
        known = [each for each in exceptions if each.path in touched or each.path not in changed_at]
        found = exceptions_in(sorted(touched), card.change, self._checking)
        return bool(beyond(found, known) or beyond(known, found))

    def _measured(self, card: Proposal, trial: Trial) -> Proposal:
        support = support_of(card.change, self._checking)
        assert card.support
        assert support
        written = {place.path for place in support.exceptions}
        if self._project.git_folder:
            # Another branch brings its old violations, which nobody wrote during the trial.
            written &= written_since(self._project.root, trial.began)
        return replace(card, support=support, trial=gathered(trial, card.support, support, written))

    def _refresh(self, card: Proposal, fresh: Proposal, verb: str) -> bool:
        """Another process may have been quicker, and a purge may have taken the card."""
        with self._gateway.exclusive():
            if self._proposals.among([card.id]).get(card.id) != card:
                return False
            if fresh != card:
                self._gateway.propose(Door.INTERNAL, f'{verb} the trial of "{card.title}"', [fresh])
        return True
