"""How a Recipe is doing: its health and why, its use, its relations and its history."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QDate, QLocale, QObject, Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from stillroom.evolution.health import Standing, band_of
from stillroom.evolution.relations import Link
from stillroom.ui.pages.knowledge.health_wording import BAND_TONES, HealthWording
from stillroom.ui.pages.sections import section
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.session import Session
from stillroom.ui.theme.metrics import LARGE, MEDIUM, SMALL, TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Glyph, Label, Prose, dotted
from stillroom.ui.widgets.layouts import STRETCH, column, frame, row
from stillroom.ui.widgets.meters import Reading, meters
from stillroom.ui.widgets.trend import Bar, TrendChart
from stillroom.workspace.health.history import Event, Week

_FEW_LINKS = 3
_LATEST_EVENTS = 5
_MOST_EVENTS = 100


class HealthSections(QObject):
    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self._session = session
        self._wording = Wording(self)
        self._health_wording = HealthWording(self)

    def health(self, standing: Standing) -> QFrame:
        figure = Label(str(standing.score), "title")
        figure.setProperty("tone", BAND_TONES[standing.band])
        figure.setAccessibleName(self.tr("Health: {score} of 100").format(score=standing.score))
        band = Label(self._health_wording.band(standing.band), "strong")
        scale = Label(self.tr("health, out of 100"), "small")
        readings = [
            Reading(self._health_wording.part(part), n / 100, str(n), BAND_TONES[band_of(n)])
            for part, n in standing.parts.items()
        ]
        gravest = (Prose(retold(reason)) for reason in standing.reasons[:1])
        others = (Prose(retold(reason), "muted") for reason in standing.reasons[1:])
        layout = column(
            row(figure, band, STRETCH, scale),
            meters(readings),
            column(*gravest, *others, gap=TINY),
            gap=MEDIUM,
            margins=(LARGE, MEDIUM),
        )
        return frame(layout, "panel")

    def use(self, weeks: Sequence[Week]) -> QLayout:
        title = self.tr("Use in the last %n week(s)", "", len(weeks))
        if not (totals := self._counts(weeks)):
            return section(title, Label(self.tr("No agent has been given it."), "muted", wrap=True))
        layout = column(Label(totals, wrap=True))
        bars = [self._bar(week) for week in weeks]
        if any(bar.total for bar in bars):
            layout.addWidget(TrendChart(self.tr("Use by week"), bars, fixed_span=True))
        return section(title, layout)

    def relations(self, links: Sequence[Link]) -> QLayout:
        layout = column(gap=LARGE)
        by_kind = sorted(links, key=lambda link: (link.kind == "related", link.kind))
        for kind, group in groupby(by_kind, key=lambda link: link.kind):
            of_kind = list(group)
            listing = column(self._links(of_kind[:_FEW_LINKS]))
            if rest := of_kind[_FEW_LINKS:]:
                title = self.tr("%n more Recipe(s)", "", len(rest))
                listing.addWidget(Disclosure(title, partial(self._links, rest)))
            layout.addLayout(section(self._health_wording.relation(kind), listing))
        return layout

    def history(self, events: Sequence[Event]) -> QLayout:
        layout = column(self._events(events[:_LATEST_EVENTS]))
        if earlier := events[_LATEST_EVENTS:_MOST_EVENTS]:
            title = self.tr("%n earlier change(s)", "", len(earlier))
            layout.addWidget(Disclosure(title, partial(self._events, earlier)))
        return section(self.tr("History"), layout)

    def _counts(self, weeks: Sequence[Week]) -> str:
        recalls = sum(week.recalls for week in weeks)
        violations = sum(week.violations for week in weeks)
        helped, wrong = sum(week.helped for week in weeks), sum(week.wrong for week in weeks)
        alarms = sum(week.false_alarms for week in weeks)
        return dotted(
            self.tr("Given to agents %Ln time(s)", "", recalls) if recalls else "",
            self.tr("%Ln violation(s) caught", "", violations) if violations else "",
            self.tr("helped %Ln time(s)", "", helped) if helped else "",
            self.tr("found wrong %Ln time(s)", "", wrong) if wrong else "",
            self.tr("%Ln false alarm(s)", "", alarms) if alarms else "",
        )

    def _bar(self, week: Week) -> Bar:
        monday = QDate.fromString(week.start, Qt.DateFormat.ISODate)
        day = QLocale().toString(monday, self.tr("d MMM"))
        words = dotted(self.tr("Week of {day}").format(day=day), self._counts([week]))
        return Bar(day, words, [(week.recalls, "accent"), (week.violations, "warning")])

    def _links(self, links: Sequence[Link]) -> QFrame:
        return frame(column(*map(self._link, links), gap=TINY, margins=(SMALL, SMALL)), "panel")

    def _link(self, link: Link) -> QWidget:
        snapshot = self._session.snapshot
        recipes = snapshot.shelf.recipes if snapshot else ()
        if not (recipe := next((each for each in recipes if each.id == link.id), None)):
            missing = self.tr("`{id}`, which is not on this branch").format(id=link.id)
            return Prose(missing, "muted")
        note = self.tr("Open") if recipe.is_active else self.tr("Retired")
        follow = partial(self._session.recipe_wanted.emit, recipe.path)
        button = LinkButton(recipe.title, follow, note)
        if not link.why:
            return button
        return frame(
            column(button, row(Prose(retold(link.why), "small"), margins=(TINY + 1, 0)), gap=0)
        )

    def _events(self, events: Sequence[Event]) -> QFrame:
        layout = column(gap=SMALL)
        for event in events:
            facts = dotted(
                self._wording.moment(event.at, in_full=True),
                event.by if event.commit else self._wording.actor(event.by),
                event.commit,
                self.tr("undone") if event.undone else "",
            )
            text = event.summary if event.commit else retold(event.summary)
            summary = Prose(text, "muted" if event.undone else "")
            words = column(summary, Label(facts, "small", wrap=True), gap=0)
            mark = column(Glyph("git-commit" if event.commit else "pencil-simple"), STRETCH, gap=0)
            layout.addLayout(row(mark, words, grow=words))
        return frame(layout)
