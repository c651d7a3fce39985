"""What the check in the editor says, and what it finds in the project."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from stillroom.ui.pages.guard.wording import GuardWording, tone_of
from stillroom.ui.pages.sections import Sections, section
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.labels import Glyph, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, row
from stillroom.workspace.knowledge.check_drafts import Trial

_MOST_PLACES = 30


class TrialView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Matches"))
        self._sections = Sections(self)
        self._wording = GuardWording(self)

    def show_trial(self, trial: Trial | None) -> None:
        if trial is None:
            invitation = self.tr(
                "Pick a template, or type a check. What it finds in the project shows here as "
                "you type."
            )
            self.present(Label(invitation, "muted", wrap=True))
            return
        words = column(*map(Prose, trial.descriptions))
        verdicts = column(self._matches(trial), self._examples(trial), gap=MEDIUM)
        items: list[Item] = [section(self.tr("In plain words"), words), verdicts]
        findings = sorted(trial.review.findings, key=lambda found: found.state != "violation")
        if findings:
            items.append(self._sections.places(findings, _MOST_PLACES))
        self.present(*items, subject=self.accessibleName())

    def show_fault(self, message: str) -> None:
        self.present(_verdict("warning-circle", "danger", message))

    def _matches(self, trial: Trial) -> QLayout:
        review = trial.review
        uncertain = len(review.findings) - review.violations
        counts = {"violation": review.violations, "uncertain": uncertain}
        follows = sum(result.sites - result.violations for result in review.rules)
        files = len({finding.path for finding in review.findings})
        text = dotted(
            self._wording.counts(counts),
            self.tr("in %n file(s)", "", files) if files else "",
            self.tr("followed in %n place(s)", "", follows) if follows > 0 else "",
        )
        return _verdict("shield-warning" if files else "shield-check", tone_of(counts), text)

    def _examples(self, trial: Trial) -> QLayout:
        if trial.refusal:
            return _verdict("x-circle", "danger", trial.refusal)
        if trial.examples:
            holding = self.tr("Its examples hold: %n of %n", "", trial.examples)
            return _verdict("check-circle", "good", holding)
        return _verdict("info", "muted", self.tr("Add `passes` and `fails` examples to test it."))


def _verdict(glyph: str, tone: Tone, text: str) -> QLayout:
    mark, words = Glyph(glyph, tone), Prose(text)
    layout = row(mark, words, grow=words)
    layout.setAlignment(mark, Qt.AlignmentFlag.AlignTop)
    return layout
