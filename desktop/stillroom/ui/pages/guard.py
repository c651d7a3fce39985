"""Guard: what the Recipes' checks find in the code."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from stillroom.guard.report import Finding, Report, RuleResult
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.finding_view import FindingView
from stillroom.ui.pages.page import Body, Page, footer
from stillroom.ui.session import Session
from stillroom.ui.snapshot import Snapshot
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button, Segments
from stillroom.ui.widgets.labels import Label, dotted
from stillroom.ui.widgets.layouts import column, frame, row, split
from stillroom.ui.widgets.notices import EmptyState, JobStrip
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.checking import Excerpt
from stillroom.workspace.shelf import Shelf


@dataclass(frozen=True)
class Unchecked:
    """A Recipe that has no check."""

    id: str


Item = RuleResult | Finding | Unchecked


class GuardPage(Page):
    glyph = "shield-check"

    def __init__(
        self, session: Session, open_inbox: Callable[[], None], open_recipe: Callable[[str], None]
    ) -> None:
        super().__init__(session)
        self._open_recipe = open_recipe
        self._shelf: Shelf | None = None
        self._recipes: dict[str, Recipe] = {}
        self._report: Report | None = None
        self._is_outdated = False

        self.list: RowList[Item] = RowList(self.tr("Findings"), _key, self._row)
        self._view = FindingView()
        self._coverage = Label(role="muted", wrap=True)
        self._filter = Segments(
            self.tr("Show"),
            {
                "all": self.tr("All"),
                "violation": self.tr("Violations"),
                "uncertain": self.tr("Uncertain"),
            },
        )
        self._run = Button(self.tr("Run Guard"), self._check, glyph="play", keys="Ctrl+R")
        self._first_run = Button(self.tr("Check the project"), self._check, role="primary")
        self._to_inbox = Button(self.tr("Go to the Inbox"), open_inbox, role="primary")
        self._to_recipe = Button(self.tr("Open the Recipe"), self._open_current, glyph="book-open")
        self._empty = EmptyState(self.glyph, self._first_run, self._to_inbox)

        tools = row(
            self._coverage, self._filter, gap=MEDIUM, margins=(LARGE, SMALL), grow=self._coverage
        )
        self._tools = frame(tools, "header")
        detail = frame(column(self._view, footer(self._to_recipe), gap=0))
        self._body = Body(split(self.list, detail), self._empty, self.list)
        strip = JobStrip(session.guard, self.tr("Checking"))
        self.set_content(self.header(self._run), self._tools, strip, self._body)

        self.list.picked.connect(self._show_selection)
        self._filter.chosen.connect(self._list_findings)
        session.guard.running_changed.connect(self._show_state)
        session.guard.finished.connect(self._take_report)

    @property
    def title(self) -> str:
        return self.tr("Guard")

    def draw(self, snapshot: Snapshot) -> None:
        if snapshot.shelf != self._shelf:
            self._shelf = snapshot.shelf
            self._recipes = {recipe.id: recipe for recipe in snapshot.shelf.active_recipes}
            if self.isVisible():
                self._check()
            self._show_state()

    def enter(self) -> None:
        super().enter()
        # The code is not watched, so the last report may be out of date.
        self._check()

    @property
    def _has_rules(self) -> bool:
        return bool(self._recipes or (self._shelf and self._shelf.problems))

    def _check(self) -> None:
        self._is_outdated = self.session.guard.is_running
        if self._has_rules:
            self.session.guard.start()

    def _take_report(self, report: Report) -> None:
        self._report = report
        self._list_findings()
        if self._is_outdated:
            self._check()

    def _list_findings(self) -> None:
        if self._report:
            self.list.set_items(_grouped(self._report, self._filter.value))
            self._show_state()

    def _show_state(self) -> None:
        report = self._report if self._has_rules else None
        is_running = self.session.guard.is_running
        self._run.setEnabled(self._has_rules and not is_running)
        self._first_run.setVisible(self._has_rules and not report and not is_running)
        self._to_inbox.setVisible(not self._has_rules)
        self._tools.setVisible(report is not None)
        self.subtitle.setText(self._totals(report) if report else "")
        if report:
            self._coverage.setText(self._coverage_of(report))
            self._empty.say(self.tr("Nothing of this kind"), self.tr("All shows every Recipe."))
        elif self._has_rules:
            self._empty.say(
                self.tr("Not checked yet"),
                self.tr("Guard finds the places that break your Recipes. It changes nothing."),
            )
        else:
            self._empty.say(
                self.tr("Nothing to guard yet"),
                self.tr("Accept a card, and Guard will catch the code that breaks it."),
            )
        self._body.set_empty(not (report and self.list.items))

    def _totals(self, report: Report) -> str:
        uncertain = len(report.findings) - report.violations
        return self._counts(report.violations, uncertain) or self.tr("No violations")

    def _counts(self, violations: int, uncertain: int) -> str:
        return dotted(
            self.tr("%n violation(s)", "", violations) if violations else "",
            self.tr("%n uncertain", "", uncertain) if uncertain else "",
        )

    def _coverage_of(self, report: Report) -> str:
        coverage = report.coverage
        unchecked = len(coverage.recipes_without_checks)
        return dotted(
            self.tr("Checked {count} of %n file(s)", "", coverage.files).format(
                count=coverage.checked
            ),
            *(
                self.tr("%n skipped ({reason})", "", count).format(reason=reason)
                for reason, count in coverage.skipped.items()
            ),
            self.tr("%n Recipe(s) without a check", "", unchecked) if unchecked else "",
        )

    def _row(self, item: Item) -> Row:
        if isinstance(item, Unchecked):
            recipe = self._recipes.get(item.id)
            title = recipe.title if recipe else item.id
            return Row(title, self.tr("No check"), "shield-slash", dimmed=True)
        if isinstance(item, RuleResult):
            places = self.tr("%n place(s)", "", item.sites)
            subtitle = dotted(self._counts(item.violations, item.uncertain), places)
            if item.violations or item.uncertain:
                tone: Tone = "danger" if item.violations else "warning"
                return Row(item.title, subtitle, "shield-warning", tone)
            return Row(item.title, subtitle, "shield-check", "good")
        folder, _, name = item.path.rpartition("/")
        place, nested = f"{name}:{item.line}", item.rule in self._recipes
        if item.state == "violation":
            return Row(place, folder, "x-circle", "danger", self.tr("Violation"), nested=nested)
        return Row(place, folder, "question", "warning", self.tr("Uncertain"), nested=nested)

    def _show_selection(self) -> None:
        item, recipe = self.list.current, self._current_recipe()
        self._to_recipe.setEnabled(recipe is not None)
        if isinstance(item, Finding):

            def show(excerpt: Excerpt) -> None:
                if self.list.current == item:
                    self._view.show_finding(item, excerpt, recipe)

            self.session.read(
                lambda workspace: workspace.checking.excerpt(item.path, item.line),
                show,
                # The finding is still worth reading if its file can no longer be.
                lambda error: show(Excerpt(item.line, (item.code,))),
            )
        elif recipe:
            self._view.show_rule(recipe, item if isinstance(item, RuleResult) else None)

    def _current_recipe(self) -> Recipe | None:
        item = self.list.current
        if item is None:
            return None
        return self._recipes.get(item.rule if isinstance(item, Finding) else item.id)

    def _open_current(self) -> None:
        if recipe := self._current_recipe():
            self._open_recipe(recipe.path)


def _key(item: Item) -> object:
    return item if isinstance(item, Finding) else item.id


def _grouped(report: Report, state: str) -> list[Item]:
    """Each rule and then its findings, the worst rule first. Broken Recipes come before all."""
    findings: dict[str, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        if state in ("all", finding.state):
            findings[finding.rule].append(finding)
    items: list[Item] = []
    for rule in sorted(report.rules, key=lambda rule: (-rule.violations, -rule.uncertain)):
        if state == "all" or rule.id in findings:
            items += [rule, *findings.pop(rule.id, [])]
    if state == "all":
        items += map(Unchecked, report.coverage.recipes_without_checks)
    return [*(finding for rest in findings.values() for finding in rest), *items]
