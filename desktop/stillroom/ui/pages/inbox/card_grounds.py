"""Why there is a card: its counts, its author's confidence, its quality and its trial."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar

from stillroom.core.proposals import Step, Support, Trial
from stillroom.evolution.quality import Quality
from stillroom.evolution.trial_results import hours_of
from stillroom.ui.pages.sections import Sections, callout, section
from stillroom.ui.pages.wording import Wording, is_mostly_broken
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.snapshot import OpenCard
from stillroom.ui.theme.metrics import MEDIUM, SMALL, TINY
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, column, frame, row
from stillroom.ui.widgets.meters import Reading, meters
from stillroom.workspace.persona.kind import is_persona_card


class CardGrounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wording = Wording(self)
        self._sections = Sections(self)

    def at_the_top(self, card: OpenCard) -> Iterator[Item]:
        """Counts stand in for a mined card's reason, if it has any."""
        proposal = card.proposal
        if proposal.support:
            yield self._support(proposal.support)
        is_uncounted = proposal.origin == "mined" and not proposal.support
        is_ours = is_uncounted or proposal.origin in ("imported", "evolution") or proposal.rests_on
        if proposal.reason and (is_ours or card.corrections_as or is_persona_card(proposal)):
            yield Prose(retold(proposal.reason))
        if card.back_because:
            yield Prose(retold(card.back_because), "muted")
        if is_mostly_broken(proposal) and not card.about:
            doubt = Label(self.tr("Most of the code does not follow this today."), wrap=True)
            yield frame(row(doubt, margins=(MEDIUM, SMALL)), "doubt")
        if proposal.trial and card.is_on_trial:
            yield self._running_trial(proposal.trial)

    def below(self, card: OpenCard) -> Iterator[Item]:
        proposal, trial = card.proposal, card.proposal.trial
        is_an_agents = proposal.origin not in ("mined", "imported", "evolution")
        if proposal.reason and is_an_agents and not proposal.rests_on:
            is_tried = trial is not None and trial.is_over
            title = self.tr("How its trial went") if is_tried else self.tr("The agent’s reason")
            yield section(title, Prose(retold(proposal.reason) if is_tried else proposal.reason))
        if trial and trial.caught:
            title = self.tr("Caught %n new violation(s) on trial", "", len(trial.caught))
            yield Disclosure(title, partial(self._sections.places, trial.caught), is_open=True)
        if proposal.trail:
            yield self._trail(proposal.trail)

    def cautions(self, cautions: Sequence[str]) -> QFrame:
        box = callout("warning", "warning", *(Prose(retold(each), "strong") for each in cautions))
        box.setAccessibleName(self.tr("Cautions"))
        return box

    def judgement(self, confidence: float, quality: Quality) -> QLayout:
        readings = [
            Reading(name, share, f"{share:.0%}")
            for name, share in (
                (self.tr("Confidence"), confidence),
                (self.tr("Quality"), quality.score),
            )
        ]
        layout = column(meters(readings), gap=MEDIUM)
        if quality.missing:
            title = self.tr("%n thing(s) missing", "", len(quality.missing))
            layout.addWidget(Disclosure(title, partial(self._shortcomings, quality)))
        return layout

    def _support(self, support: Support) -> QLayout:
        if not support.sites:
            return row(Label(self.tr("Its check applies nowhere in the code today."), "muted"))
        counts = self.tr("{follows} of {sites} {noun}").format(
            follows=support.follows, sites=support.sites, noun=retold(support.noun)
        )
        if support.files:
            counts = self.tr("{counts}, in %n file(s)", "", support.files).format(counts=counts)
        bar = QProgressBar(textVisible=False, maximum=support.sites)
        bar.setValue(support.follows)
        bar.setFixedWidth(140)
        bar.setAccessibleName(counts)
        words = Label(counts, wrap=True)
        return row(bar, words, gap=MEDIUM, grow=words)

    def _running_trial(self, trial: Trial) -> QFrame:
        until = self.tr("On a {hours}-hour trial, until {moment}").format(
            hours=hours_of(trial), moment=self._wording.moment(trial.ends, in_full=True)
        )
        meaning = self.tr(
            "Its check runs silently, and no agent is told of it. "
            "It then comes to the Inbox with its results. You can decide sooner."
        )
        words = Label(until, "strong", wrap=True), Label(meaning, "muted", wrap=True)
        return callout("flask", "muted", *words)

    def _shortcomings(self, quality: Quality) -> QFrame:
        advice = column(
            *(Prose(retold(each)) for each in quality.missing), gap=TINY, margins=(MEDIUM, MEDIUM)
        )
        return frame(advice, "panel")

    def _trail(self, steps: Sequence[Step]) -> QLayout:
        lines = (
            dotted(
                self._wording.moment(step.at, in_full=True), retold(step.source), step.conversation
            )
            for step in steps
        )
        return section(self.tr("Said in"), column(*map(Prose, lines), gap=TINY))
