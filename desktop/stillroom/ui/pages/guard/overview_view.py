"""How the whole project fares under Guard: the counts, their trend, and what is not covered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from stillroom.guard.report import Coverage, LayerCoverage
from stillroom.ui.pages.guard.wording import STANDING_TONES, GuardWording
from stillroom.ui.pages.sections import section, terms
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.metrics import MEDIUM, SMALL
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.labels import ElidedLabel, Label, dotted, without_backticks
from stillroom.ui.widgets.layouts import STRETCH, Item, Pane, column, frame, row
from stillroom.ui.widgets.trend import Bar, TrendChart
from stillroom.workspace.guard.overview import Overview
from stillroom.workspace.guard.runs import Run

_MOST_RECIPES = 12
# The colour of each standing in the trend, from the bottom up.
_INKS = {"violation": "danger", "uncertain": "warning", "baselined": "outline"}


class OverviewView(Pane):
    def __init__(self, write_check: Callable[[str], None]) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Overview"))
        self._write_check = write_check
        self._wording = Wording(self)
        self._guard_wording = GuardWording(self)

    def show_overview(self, overview: Overview) -> None:
        items: list[Item] = [self._figures(overview)]
        if overview.trend:
            title = self.tr("The last %n run(s) that differed", "", len(overview.trend))
            chart = TrendChart(self.tr("Trend"), [self._bar(run) for run in overview.trend])
            if len(overview.trend) == 1:
                title = self.tr("The trend starts with this run")
            items.append(section(title, chart))
        items.append(section(self.tr("Coverage"), self._coverage(overview.review.coverage)))
        if overview.review.coverage.recipes_without_checks:
            items.append(self._unchecked(overview))
        self.present(*items, subject=self.accessibleName())

    def _figures(self, overview: Overview) -> QLayout:
        names = {
            "violation": self.tr("Violations"),
            "uncertain": self.tr("Uncertain"),
            "baselined": self.tr("Baseline"),
            "ignored": self.tr("Ignored"),
        }
        layout = row()
        for standing, name in names.items():
            count = overview.counts[standing]
            figure = Label(self.locale().toString(count), "title")
            figure.setProperty("tone", STANDING_TONES[standing] if count else "muted")
            words = column(figure, ElidedLabel(name, "small"), gap=0, margins=(MEDIUM, SMALL))
            layout.addWidget(frame(words, "panel"), 1)
        return layout

    def _bar(self, run: Run) -> Bar:
        counts = dict(zip(_INKS, (run.violations, run.uncertain, run.baselined), strict=True))
        moment = self._wording.moment(run.at)
        parts = [(counts[standing], ink) for standing, ink in _INKS.items()]
        return Bar(moment, dotted(moment, self._guard_wording.counts(counts)), parts)

    def _coverage(self, coverage: Coverage) -> QLayout:
        checked = self.tr("Checked {count} of %n file(s)", "", coverage.files)
        skipped = (retold(f"{count} {reason}") for reason, count in coverage.skipped.items())
        layers = [
            (self._guard_wording.layer(layer), self._layer(covered))
            for layer, covered in coverage.layers.items()
        ]
        return terms(
            (self.tr("Files"), checked.format(count=coverage.checked)),
            (self.tr("Skipped"), dotted(*skipped)),
            *layers,
        )

    def _layer(self, covered: LayerCoverage) -> str:
        if not covered.files:
            return self.tr("No check applies")
        return dotted(
            self.tr("%n check(s)", "", covered.checks),
            self.tr("%n file(s)", "", covered.files),
            self.tr("%n uncertain", "", covered.uncertain) if covered.uncertain else "",
        )

    def _unchecked(self, overview: Overview) -> QLayout:
        ids = overview.review.coverage.recipes_without_checks
        recipes = [overview.rules[each] for each in ids if each in overview.rules]
        rows = column(gap=0, margins=(MEDIUM, SMALL))
        for recipe in recipes[:_MOST_RECIPES]:
            title = ElidedLabel(without_backticks(recipe.title))
            write = partial(self._write_check, recipe.path)
            button = Button(self.tr("Write a check"), write, role="quiet", glyph="plus")
            name = self.tr("Write a check for {title}").format(title=recipe.title)
            button.setAccessibleName(name)
            rows.addLayout(row(title, button, grow=title))
        if (left_out := len(recipes) - _MOST_RECIPES) > 0:
            more = self.tr("… and %n more, at the end of the list", "", left_out)
            rows.addLayout(row(Label(more, "small"), STRETCH))
        heading = self.tr("%n Recipe(s) without a check", "", len(recipes))
        return section(heading, frame(rows, "panel"))
