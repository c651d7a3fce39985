"""One finding with its code, or how one Recipe fares."""

from stillroom.guard.report import Finding, RuleResult
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.sections import Sections, heading, terms
from stillroom.ui.theme.metrics import MEDIUM
from stillroom.ui.widgets.code import code_panel, numbered
from stillroom.ui.widgets.labels import Badge, Label, Prose
from stillroom.ui.widgets.layouts import Item, Pane, column
from stillroom.workspace.checking import Excerpt


class FindingView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Finding"))
        self._sections = Sections(self)

    def show_finding(self, finding: Finding, excerpt: Excerpt, recipe: Recipe | None) -> None:
        if finding.state == "violation":
            badge, ground = Badge(self.tr("Violation"), "danger"), "danger_ground"
        else:
            badge, ground = Badge(self.tr("Uncertain"), "warning"), "warning_ground"
        title = recipe.title if recipe else finding.rule
        items: list[Item] = [column(heading(title, badge), Prose(finding.message), gap=MEDIUM)]
        if excerpt.lines:
            lines = numbered(excerpt.lines, excerpt.first_line, finding.line, ground)
            line = Label(self.tr("line {line}").format(line=finding.line), "small")
            items.append(code_panel(finding.path, lines, line))
        if recipe:
            items.append(self._sections.guidance(recipe))
        self.present(*items, subject=f"{finding.path}:{finding.line}")

    def show_rule(self, recipe: Recipe, result: RuleResult | None) -> None:
        summary: Item
        if result is None:
            badge = Badge(self.tr("No check"))
            summary = Label(
                self.tr("Agents receive this Recipe, but Guard cannot enforce it without a check."),
                "muted",
                wrap=True,
            )
        else:
            badge = self._verdict(result)
            summary = terms(
                (self.tr("Places that follow it"), str(result.sites - result.violations)),
                (self.tr("Violations"), str(result.violations)),
                (self.tr("Uncertain"), str(result.uncertain)),
            )
        guidance = self._sections.guidance(recipe)
        self.present(heading(recipe.title, badge), summary, guidance, subject=recipe.id)

    def _verdict(self, result: RuleResult) -> Badge:
        if result.violations:
            return Badge(self.tr("%n violation(s)", "", result.violations), "danger")
        if result.uncertain:
            return Badge(self.tr("%n uncertain", "", result.uncertain), "warning")
        return Badge(self.tr("No violations"), "good")
