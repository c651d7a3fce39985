"""What the person can do about a finding or a rule: the row of buttons under Guard's pane."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from stillroom.core.actors import Door
from stillroom.guard.builtin import is_builtin
from stillroom.guard.report import Finding
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.guard.listing import Item
from stillroom.ui.pages.page import footer
from stillroom.ui.session import Session
from stillroom.ui.widgets.buttons import Button, IconButton
from stillroom.ui.widgets.labels import tooltip
from stillroom.ui.widgets.layouts import column
from stillroom.workspace.editors import open_in_editor
from stillroom.workspace.guard.checking import Selection
from stillroom.workspace.guard.overview import Group, Overview, Place
from stillroom.workspace.operator import Outcome
from stillroom.workspace.workspace import Workspace


class GuardActions(QWidget):
    def __init__(
        self,
        session: Session,
        edit_checks: Callable[[str], None],
        open_recipe: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._session = session
        self._finding: Finding | None = None
        self._rule: Recipe | None = None
        self._fix_within = Selection()

        self._open = Button(self.tr("Open in editor"), self._open_place, role="primary", keys="O")
        self._edit = Button("", lambda: self._with_path(edit_checks), keys="E")
        self._fix = Button("", self._apply_fix, keys="F")
        self._false_alarm = Button(self.tr("False alarm"), self._report_false_alarm, keys="X")
        self._false_alarm.setToolTip(
            tooltip(self.tr("Puts it in the baseline, and counts it against the rule"))
        )
        self._baseline = Button(self.tr("Baseline all"), self._write_baseline, keys="B")
        self._baseline.setToolTip(tooltip(self.tr("Only new violations of this rule will fail")))
        self._off = Button(self.tr("Turn off"), self._turn_off)
        self._recipe = IconButton(
            self.tr("Open the Recipe"), "book-open", lambda: self._with_path(open_recipe)
        )
        buttons = (self._open, self._edit, self._fix, self._false_alarm, self._baseline, self._off)
        self.setLayout(column(footer(*buttons, self._recipe)))
        # The buttons come and go, which must not push the list about.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        session.performed.connect(self._resume_if_unchanged)

    def offer_for(self, item: Item | None, overview: Overview) -> None:
        place = item if isinstance(item, Place) else None
        group = item if isinstance(item, Group) else None
        first = place or (group.places[0] if group and group.places else None)
        rule_id = place.finding.rule if place else group.name if group else ""
        rule = self._rule = overview.rules.get(rule_id) if place or _is_rule(group) else None
        self._finding = first.finding if first and (place or rule is None) else None
        is_recipe = rule is not None and not is_builtin(rule.id)

        fixable = 0
        if rule and (place is None or place.can_be_fixed):
            self._fix_within = Selection((place.finding.path,) if place else ())
            fixable = overview.fixable(rule.id, *self._fix_within.paths)
        several = self.tr("Fix %n here", "", fixable) if place else self.tr("Fix %n", "", fixable)
        self._fix.set_label(self.tr("Fix") if fixable == 1 else several)
        has_checks = bool(rule and rule.checks)
        self._edit.set_label(self.tr("Edit the check") if has_checks else self.tr("Write a check"))

        offers = {
            self._open: self._finding is not None,
            self._edit: is_recipe and group is not None,
            self._fix: fixable > 0,
            self._false_alarm: bool(rule and place and place.standing == "violation"),
            self._baseline: bool(rule and group and group.counts["violation"]),
            self._off: bool(rule and group and not is_recipe),
            self._recipe: is_recipe,
        }
        for button, is_offered in offers.items():
            button.setVisible(is_offered)
        self.setVisible(any(offers.values()))

    def switch(self, rule: Recipe, on: bool) -> None:
        message = self.tr("Turned on “{title}”") if on else self.tr("Turned off “{title}”")
        self._perform(
            lambda workspace: workspace.excusing.switch_builtin(Door.WINDOW, rule.id, on=on),
            message.format(title=rule.title),
        )

    def _turn_off(self) -> None:
        if self._rule:
            self.switch(self._rule, on=False)

    def _with_path(self, act: Callable[[str], None]) -> None:
        if self._rule:
            act(self._rule.path)

    def _open_place(self) -> None:
        if found := self._finding:
            root = self._session.project.root
            self._session.read(
                lambda workspace: open_in_editor(root, found.path, found.line, found.column),
                lambda nothing: None,
            )

    def _apply_fix(self) -> None:
        if rule := self._rule:
            within = self._fix_within
            self._perform(
                lambda workspace: workspace.fixing.fix(Door.WINDOW, within, rule_id=rule.id)
            )

    def _report_false_alarm(self) -> None:
        if found := self._finding:
            self._perform(
                lambda workspace: workspace.excusing.report_false_alarm(
                    Door.WINDOW, found.rule, found.path, found.line
                )
            )

    def _write_baseline(self) -> None:
        if rule := self._rule:
            self._perform(
                lambda workspace: workspace.excusing.write_baseline(Door.WINDOW, [rule.id])
            )

    def _perform(self, operation: Callable[[Workspace], Outcome], message: str = "") -> None:
        def fail(error: Exception) -> None:
            # The usual cause is code that has changed since the last run.
            self._session.guard.start()
            self._session.failed.emit(error)

        # Until Guard has run again, a second press would act on a finding that has gone.
        self.setEnabled(False)
        self._session.perform(operation, message, failed=fail)

    def _resume_if_unchanged(self, outcome: Outcome) -> None:
        if outcome.operation is None and not self.isEnabled():
            self._session.guard.start()


def _is_rule(group: Group | None) -> bool:
    return group is not None and group.kind == "rule"
