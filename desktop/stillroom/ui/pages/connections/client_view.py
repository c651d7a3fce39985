"""One client: how its test went, when it last fired, and the writes that each button would make."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from stillroom.bridge.doctor.report import Report
from stillroom.delivery.budgets import Channel, Portion
from stillroom.delivery.duplicates import Duplicate
from stillroom.ui.pages.sections import Sections, heading, section, terms
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.labels import Badge, Glyph, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, frame, row
from stillroom.workspace.ides.client_overview import ClientOverview
from stillroom.workspace.ides.connecting import Firing, Preview

_MOST_NAMED = 30
_MARKS: dict[str, tuple[str, Tone]] = {
    "fault": ("x-circle", "danger"),
    "ok": ("check-circle", "good"),
    "note": ("info", "muted"),
}


class ClientView(Pane):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Client"))
        self._wording = Wording(self)
        self._sections = Sections(self)
        self._contents: dict[str, QWidget] = {}
        self._open: set[str] = set()

    def show_client(
        self, overview: ClientOverview, report: Report | None, *, is_testing: bool
    ) -> None:
        self._open = {name for name, content in self._contents.items() if not content.isHidden()}
        self._contents = {}
        if overview.others:
            names = listed(each.name for each in overview.clients)
            count = Badge(self.tr("%n selected", "", len(overview.clients)), "accent")
            self.present(heading(names, count), *self._unconnected(overview), subject=names)
            return
        client = overview.client
        badges = [Badge(self.tr("Connected"), "good")] if client.connected else []
        if client.installed:
            badges.append(Badge(self.tr("Installed")))
        if client.in_project:
            badges.append(Badge(self.tr("In this project")))
        items: list[Item] = [heading(client.name, *badges)]
        if is_testing:
            waiting = _remark("note", self.tr("Starting the server and hooks as the IDE would…"))
            items.append(section(self.tr("Test"), _panel(waiting)))
        elif report:
            items.append(self._test(report))
        elif client.connected and client.next_step and not _all_doors_fired(overview.last_fired):
            items.append(section(self.tr("Next"), Prose(retold(client.next_step))))
        items += self._connected(overview) if client.connected else self._unconnected(overview)
        self.present(*items, subject=client.id)

    def _unconnected(self, overview: ClientOverview) -> Iterator[Item]:
        yield Label(
            self.tr(
                "A connected agent receives your accepted Recipes. In a file that is yours, only "
                "Stillroom’s part is shown here, and only that changes. Disconnect takes it out."
            ),
            "muted",
            wrap=True,
        )
        if overview.others and isinstance(overview.connect, Preview):
            paths = listed(f"`{diff.path}`" for diff in overview.connect.diffs)
            yield terms((self.tr("Files"), paths))
        yield section(self.tr("What Connect writes"), self._writes(overview.connect))
        if isinstance(overview.connect, Preview) and overview.connect.machine_files:
            words = self.tr("These will hold paths of this machine: {files}")
            files = listed(overview.connect.machine_files)
            yield Label(words.format(files=files), "muted", wrap=True)

    def _connected(self, overview: ClientOverview) -> Iterator[Item]:
        if isinstance(overview.connect, str):
            yield self._writes(overview.connect)
        elif overview.connect.diffs:
            yield section(self.tr("What Connect again writes"), self._writes(overview.connect))
        if overview.last_fired:
            yield section(self.tr("Last fired"), terms(*map(self._firing, overview.last_fired)))
        folded = []
        if portions := overview.over_budget:
            count = len({each for one in portions for each in (*one.by_title, *one.left_out)})
            title = self.tr("%n shortened or left out by a budget", "", count)
            folded.append(self._fold("budgets", title, lambda: self._left_out(portions)))
        if duplicates := overview.duplicates:
            title = self.tr("%n duplicate(s)", "", len(duplicates))
            folded.append(self._fold("duplicates", title, lambda: self._twice(duplicates)))
        if (removal := overview.disconnect) is not None:
            title = self.tr("What Disconnect takes out")
            folded.append(self._fold("removal", title, lambda: self._writes(removal)))
        yield column(*folded)

    def _fold(self, name: str, title: str, build: Callable[[], QWidget]) -> Disclosure:
        """It stays open when the pane is drawn again, as it is whenever the IDE asks something."""

        def build_and_keep() -> QWidget:
            return self._contents.setdefault(name, build())

        return Disclosure(title, build_and_keep, is_open=name in self._open)

    def _test(self, report: Report) -> QLayout:
        [client] = report.clients
        shared = [finding for finding in report.findings if finding.state == "fault"]
        findings = [*client.findings, *shared] or list(report.findings)
        findings.sort(key=lambda finding: list(_MARKS).index(finding.state))
        count = len(report.faults)
        title = self.tr("Test: %n fault(s)", "", count) if count else self.tr("Test: no faults")
        return section(title, _panel(*(_remark(f.state, f.message, f.mend) for f in findings)))

    def _firing(self, firing: Firing) -> tuple[str, str]:
        is_hook = firing.door == "hook"
        event = firing.event or ""
        name = event if is_hook else self.tr("MCP server")
        if firing.at is None:
            return name, self.tr("Never")
        failure = self.tr("Failed") if firing.failed else ""
        moment = self._wording.moment(firing.at, in_full=True)
        return name, dotted(moment, "" if is_hook else event, failure)

    def _writes(self, preview: Preview | str) -> QWidget:
        if isinstance(preview, str):
            return _panel(_remark("fault", preview))
        if not preview.diffs:
            return Label(self.tr("No file would change."), "muted")
        return self._sections.diffs(preview.diffs)

    def _left_out(self, portions: Sequence[Portion]) -> QWidget:
        channels = {
            Channel.ALWAYS: self.tr("Always-on rules"),
            Channel.PATHS: self.tr("Rules by path"),
            Channel.TOPICS: self.tr("Rules by topic"),
            Channel.INDEX: self.tr("Index"),
            Channel.SKILLS: self.tr("Skills"),
            Channel.WIKI: self.tr("Wiki"),
        }
        spent = self.tr("{tokens} of {budget} tokens")
        entries = [
            self._named(
                dotted(
                    channels[each.channel],
                    each.path,
                    fate,
                    spent.format(tokens=each.tokens, budget=each.budget),
                ),
                ids,
            )
            for each in portions
            for fate, ids in (
                (self.tr("Only the title"), each.by_title),
                (self.tr("Left out"), each.left_out),
            )
            if ids
        ]
        advice = self.tr(
            "These may still arrive by another channel, and MCP serves them all. Give a Recipe a "
            "`priority`, or raise `[budgets]` in `.stillroom/settings.toml`."
        )
        return _panel(*entries, Prose(advice, "small"))

    def _twice(self, duplicates: Sequence[Duplicate]) -> QWidget:
        return _panel(*(self._named(str(each), each.ids) for each in duplicates))

    def _named(self, title: str, ids: Sequence[str]) -> QLayout:
        names = listed(ids[:_MOST_NAMED])
        if rest := ids[_MOST_NAMED:]:
            names = dotted(names, self.tr("%n more", "", len(rest)))
        return column(Prose(title), *([Prose(names, "small")] if names else []), gap=TINY)


def _all_doors_fired(firings: Sequence[Firing]) -> bool:
    return {each.door for each in firings} == {each.door for each in firings if each.at}


def _panel(*items: Item) -> QWidget:
    return frame(column(*items, gap=MEDIUM, margins=(MEDIUM, MEDIUM)), "panel")


def _remark(state: str, message: str, mend: str | None = None) -> QLayout:
    glyph = Glyph(*_MARKS[state])
    words = column(
        Prose(retold(message)), *([Prose(retold(mend), "muted")] if mend else []), gap=TINY
    )
    layout = row(glyph, words, grow=words)
    layout.setAlignment(glyph, Qt.AlignmentFlag.AlignTop)
    return layout
