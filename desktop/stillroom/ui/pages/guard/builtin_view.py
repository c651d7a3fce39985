"""Every built-in rule, to turn on or off. Languages that the project lacks are folded."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QFrame

from stillroom.recipes.recipe import Recipe
from stillroom.source.languages import LANGUAGES
from stillroom.ui.pages.guard.wording import GuardWording
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.buttons import Tick
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Label, Prose, dotted
from stillroom.ui.widgets.layouts import Pane, column, frame
from stillroom.workspace.guard.overview import Overview


class BuiltinView(Pane):
    """Built once, so that a rule stays under the pointer when it is turned off."""

    def __init__(self, switch: Callable[[Recipe, bool], None]) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Built-in rules"))
        self._switch = switch
        self._wording = GuardWording(self)
        self._rows: dict[str, tuple[Tick, Label]] = {}
        self._overview: Overview | None = None

    def show_rules(self, overview: Overview) -> None:
        self._overview = overview
        if self.content is None:
            self._build(overview)
        else:
            self._fill_rows()

    def _fill_rows(self) -> None:
        if (overview := self._overview) is None:
            return
        counts = {group.name: group.counts for group in overview.groups("rule", "open")}
        for rule, is_on in overview.switches:
            if rule.id not in self._rows:
                continue
            tick, facts = self._rows[rule.id]
            tick.setChecked(is_on)
            found = self._wording.counts(counts[rule.id]) if rule.id in counts else ""
            alarms = self._wording.false_alarms(overview.false_alarms[rule.id])
            facts.setText(dotted(rule.id, found, alarms))

    def _build(self, overview: Overview) -> None:
        rules = [rule for rule, _ in overview.switches]
        rules.sort(key=lambda rule: -overview.languages[_language_of(rule.id)])
        introduction = self.tr(
            "These catch likely bugs, and need no Recipe. "
            "Your choice is kept in the project’s settings, and holds in CI too."
        )
        sections = [
            Disclosure(
                _title_of(language),
                partial(self._panel, list(its_rules)),
                is_open=overview.languages[language] > 0,
            )
            for language, its_rules in groupby(rules, lambda rule: _language_of(rule.id))
        ]
        top = column(
            Label(self.tr("Built-in rules"), "title"), Label(introduction, "muted", wrap=True)
        )
        self.present(top, *sections)

    def _panel(self, rules: list[Recipe]) -> QFrame:
        layout = column(gap=MEDIUM, margins=(MEDIUM, MEDIUM))
        for rule in rules:
            tick, facts = Tick(rule.id), Label(role="small", wrap=True)
            tick.clicked.connect(partial(self._toggle, rule))
            words = column(Prose(rule.title), Prose(rule.do, "muted"), facts, gap=TINY // 2)
            layout.addLayout(tick.beside(words))
            self._rows[rule.id] = tick, facts
        self._fill_rows()
        return frame(layout, "panel")

    def _toggle(self, rule: Recipe, *_: object) -> None:
        self._switch(rule, self._rows[rule.id][0].isChecked())


def _language_of(rule_id: str) -> str:
    return rule_id.partition("/")[0]


def _title_of(name: str) -> str:
    sharing = [each.title for each in LANGUAGES.values() if name in (each.name, each.adapter)]
    return listed(sharing) or name
