"""Guard's list: the overview, the built-in rules, and the findings in groups that fold."""

from enum import Enum, auto

from stillroom.guard.builtin import is_builtin
from stillroom.ui.pages.guard.wording import STANDING_GLYPHS, STANDING_TONES, GuardWording, tone_of
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.guard.overview import Group, Overview, Place

# With more places than this, the groups start folded.
_MOST_UNFOLDED = 30


class Fixture(Enum):
    OVERVIEW = auto()
    BUILTIN_RULES = auto()


Item = Fixture | Group | Place


class GuardList(RowList[Item]):
    def __init__(self) -> None:
        super().__init__("", _key, self._row)
        self.setAccessibleName(self.tr("Findings"))
        self._wording = GuardWording(self)
        self._overview: Overview | None = None
        self._kind = ""
        self._groups: list[Group] = []
        self._starts_open = True
        self._is_open: dict[object, bool] = {}
        self.fold_wanted.connect(self._fold)

    def show_groups(self, overview: Overview, kind: str, shown: str) -> None:
        is_regrouped = kind != self._kind
        self._overview, self._kind = overview, kind
        self._groups = overview.groups(kind, shown)
        self._starts_open = sum(len(group.places) for group in self._groups) <= _MOST_UNFOLDED
        # The finding that is being read stays in view, however the list is grouped.
        if isinstance(place := self.current, Place):
            self._is_open[kind, place.group_name(kind)] = True
        self._list()
        if is_regrouped:
            self.scrollTo(self.currentIndex())

    def _shows_places(self, group: Group) -> bool:
        return self._is_open.get(_key(group), self._starts_open)

    def _fold(self, is_open: bool) -> None:
        item = self.current
        if isinstance(item, Group) or (isinstance(item, Place) and not is_open):
            key = (
                self._kind,
                item.name if isinstance(item, Group) else item.group_name(self._kind),
            )
            self._is_open[key] = is_open
            self._list(select=key)

    def _list(self, select: object = None) -> None:
        items: list[Item] = [*Fixture]
        for group in self._groups:
            items += [group, *group.places] if self._shows_places(group) else [group]
        self.set_items(items, select=[select])

    def _row(self, item: Item) -> Row:
        overview = self._overview
        assert overview
        if isinstance(item, Place):
            return self._place_row(item, overview)
        if isinstance(item, Group):
            return self._group_row(item, overview)
        if item is Fixture.OVERVIEW:
            return Row(self.tr("Overview"), self.tr("Trend and coverage"), "chart-bar")
        count = self.tr("{count} of %n on", "", len(overview.switches))
        on = sum(is_on for _, is_on in overview.switches)
        return Row(self.tr("Built-in rules"), count.format(count=on), "sliders-horizontal")

    def _place_row(self, place: Place, overview: Overview) -> Row:
        finding = place.finding
        name = f"{finding.path.rpartition('/')[2]}:{finding.line}"
        detail = finding.code.strip() or finding.message
        return Row(
            name,
            detail if self._kind == "rule" else overview.title_of(finding.rule),
            STANDING_GLYPHS[place.standing],
            STANDING_TONES[place.standing],
            description=self._wording.standing(place.standing),
            nested=True,
        )

    def _group_row(self, group: Group, overview: Overview) -> Row:
        counts, tone = self._wording.counts(group.counts), tone_of(group.counts)
        is_open = self._shows_places(group) if group.places else None
        if group.kind == "file":
            folder, _, name = group.name.rpartition("/")
            return Row(
                name,
                folder,
                "file-text",
                tone,
                str(len(group.places)),
                is_open=is_open,
                description=counts,
            )
        rule = overview.rules.get(group.name)
        if rule and not rule.checks:
            return Row(rule.title, self.tr("No check"), "shield-slash", dimmed=True)
        return Row(
            overview.title_of(group.name),
            dotted(
                counts,
                self._wording.false_alarms(overview.false_alarms[group.name]),
                self.tr("built in") if is_builtin(group.name) else "",
            ),
            "shield-check" if tone == "good" else "shield-warning",
            tone,
            is_open=is_open,
        )


def _key(item: Item) -> object:
    return (item.kind, item.name) if isinstance(item, Group) else item
