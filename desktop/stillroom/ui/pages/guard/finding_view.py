"""One finding with its code, or how one rule or one file fares."""

from collections import Counter
from collections.abc import Sequence
from textwrap import dedent

from stillroom.guard.builtin import is_builtin
from stillroom.ui.pages.guard.wording import STANDING_TONES, GuardWording, tone_of
from stillroom.ui.pages.sections import Sections, heading, section, terms
from stillroom.ui.theme.metrics import MEDIUM, SMALL
from stillroom.ui.widgets.code import CodeView, Line, code_panel, numbered
from stillroom.ui.widgets.highlighting import language_at
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, frame
from stillroom.workspace.guard.checking import Excerpt
from stillroom.workspace.guard.overview import Group, Overview, Place

_GROUNDS = {"violation": "danger_ground", "uncertain": "warning_ground"}
_MOST_PLACES = 8


class FindingView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Finding"))
        self._sections = Sections(self)
        self._wording = GuardWording(self)

    def show_place(
        self, place: Place, excerpt: Excerpt, fixed: Sequence[str], overview: Overview
    ) -> None:
        finding, rule = place.finding, overview.rules.get(place.finding.rule)
        badge = Badge(self._wording.standing(place.standing), STANDING_TONES[place.standing])
        title = overview.title_of(finding.rule)
        top = column(heading(title, badge, self._origin(finding.rule, overview)), gap=MEDIUM)
        # The usual message only joins the title and the advice, which are both on show.
        repeats = (
            rule
            and finding.message.startswith(title)
            and finding.message.endswith(rule.do or title)
        )
        if not repeats:
            top.addWidget(Prose(finding.message))
        items: list[Item] = [top]
        if excerpt.lines:
            ground = _GROUNDS.get(place.standing, "hover")
            lines = numbered(_dedented(excerpt.lines), excerpt.first_line, finding.line, ground)
            line = Label(self.tr("line {line}").format(line=finding.line), "small")
            items.append(code_panel(finding.path, lines, line))
        if fixed:
            lines = [Line(text, "+ ", "good_ground") for text in _dedented(fixed)]
            view = CodeView(self.tr("After the fix"), lines, language_at(finding.path))
            panel = frame(column(view, margins=(MEDIUM, SMALL)), "panel")
            items.append(section(self.tr("After the fix"), panel))
        if rule:
            items.append(self._sections.guidance(rule))
        self.present(*items, subject=f"{finding.path}:{finding.line}")

    def show_group(self, group: Group, overview: Overview) -> None:
        items = self._file(group, overview) if group.kind == "file" else self._rule(group, overview)
        if group.places:
            findings = [place.finding for place in group.places]
            items.append(section(self.tr("Places"), self._sections.places(findings, _MOST_PLACES)))
        self.present(*items, subject=group.name)

    def _file(self, group: Group, overview: Overview) -> list[Item]:
        name = group.name.rpartition("/")[2]
        by_rule = Counter(place.finding.rule for place in group.places).most_common()
        return [
            column(heading(name, self._verdict(group)), ElidedLabel(group.name, "path")),
            terms(*((f"{count} ×", overview.title_of(rule)) for rule, count in by_rule)),
        ]

    def _rule(self, group: Group, overview: Overview) -> list[Item]:
        rule, result = overview.rules.get(group.name), overview.result_of(group.name)
        if rule is None:
            return [heading(group.name, Badge(self.tr("Broken"), "danger"))]
        if not rule.checks:
            note = self.tr(
                "Agents receive this Recipe, but Guard cannot enforce it without a check."
            )
            top = heading(rule.title, Badge(self.tr("No check")))
            return [top, Label(note, "muted", wrap=True), self._sections.guidance(rule)]
        follows = result.sites - result.violations if result else 0
        facts = dotted(
            self._wording.counts(group.counts),
            self.tr("followed in %n place(s)", "", follows) if follows > 0 else "",
        )
        top = heading(rule.title, self._verdict(group), self._origin(rule.id, overview))
        return [column(top, Label(facts, "muted", wrap=True)), self._sections.guidance(rule)]

    def _verdict(self, group: Group) -> Badge:
        tone = tone_of(group.counts)
        words = {"danger": self.tr("Fails"), "warning": self.tr("Uncertain")}
        return Badge(words.get(tone, self.tr("Passes")), tone)

    def _origin(self, rule_id: str, overview: Overview) -> Label:
        alarms = self._wording.false_alarms(overview.false_alarms[rule_id])
        return Label(dotted(rule_id if is_builtin(rule_id) else "", alarms), "small")


def _dedented(lines: Sequence[str]) -> list[str]:
    return dedent("\n".join(lines)).split("\n")
