"""The pane beside the Persona page's list."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame

from stillroom.core.diffs import FileDiff
from stillroom.soul.preferences import Kind
from stillroom.ui.pages.persona.provenance import OpenSource, Provenance
from stillroom.ui.pages.persona.topics import (
    Belief,
    Conflict,
    Core,
    Revision,
    Standing,
    Told,
    Topic,
    key_of,
)
from stillroom.ui.pages.persona.wording import PersonaWording
from stillroom.ui.pages.sections import callout, heading, section, terms
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.punctuation import clauses
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.buttons import Button
from stillroom.ui.widgets.code import CodeView, Line, diff_lines
from stillroom.ui.widgets.disclosure import Disclosure
from stillroom.ui.widgets.documents import MarkdownView
from stillroom.ui.widgets.labels import Badge, ElidedLabel, Label, Prose, dotted
from stillroom.ui.widgets.layouts import Item, Pane, column, frame
from stillroom.ui.widgets.paging import Paged
from stillroom.workspace.persona.views import Run


class TopicView(Pane):
    def __init__(self, open_source: OpenSource) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Details"))
        self._wording = PersonaWording(self)
        self._times = Wording(self)
        self._provenance = Provenance(self, open_source)
        self._shown: Topic | None = None

    def show_topic(self, topic: Topic | None) -> None:
        if topic != self._shown:
            self._shown = topic
            self.present(*self._parts(topic), subject=str(topic and key_of(topic)))

    def enter(self) -> None:
        """Goes to the first source, from which Tab goes to the next."""
        stops = self._stops()
        (stops[0] if stops else self).setFocus()
        if stops:
            self.ensureWidgetVisible(stops[0])

    def _stops(self) -> list[Button]:
        content = self.widget()
        return list(content.findChildren(Button)) if content else []

    def _parts(self, topic: Topic | None) -> Iterator[Item]:
        match topic:
            case Core():
                yield from self._core(topic)
            case Told():
                yield from self._told(topic)
            case Belief():
                yield from self._belief(topic)
            case Conflict():
                yield from self._conflict(topic)
            case Revision():
                yield from self._version(topic)

    def _core(self, core: Core) -> Iterator[Item]:
        meaning = self.tr("No card, agent or preference can change it, or loosen its promises.")
        words = Label(self.tr("Read-only"), "strong"), Label(meaning, "muted", wrap=True)
        top = heading(self.tr("Core identity"), Badge(self.tr("Core"), "accent"))
        yield column(top, callout("lock-key", "muted", *words), gap=MEDIUM)
        yield MarkdownView(core.text)

    def _told(self, told: Told) -> Iterator[Item]:
        persona = told.persona
        reach = self.tr("Through `prime` and the hooks, never a committed file.")
        top = heading(self.tr("What agents are told"), Badge(self.tr("Preferences"), "accent"))
        yield column(top, Prose(reach, "muted"))
        if persona.preferences:
            spent = self.tr("{used} of %Ln token(s)", "", persona.budget)
            prose = dotted(self.tr("Prose"), spent.format(used=persona.prose_tokens))
            yield section(prose, _text_panel(prose, persona.prose))
            notation = dotted(self.tr("Notation"), self._wording.tokens(persona.notation_tokens))
            yield section(notation, _text_panel(notation, persona.notation))
        else:
            yield Label(self.tr("Nothing yet: no preference is accepted."), wrap=True)
        if told.run:
            yield from self._run(told.run)

    def _run(self, run: Run) -> Iterator[Item]:
        counts = run.distillation.counts
        found = (
            self.tr("%Ln source(s)", "", counts.sources),
            self.tr("%Ln signal(s)", "", counts.signals),
            self.tr("%Ln promoted", "", len(run.promoted)),
            self.tr("%Ln blocked", "", len(run.blocked)),
        )
        shrunk = self.tr("{sources} to {prose} of prose, or {notation} of notation").format(
            sources=self._wording.tokens(run.source_tokens),
            prose=run.prose_tokens,
            notation=run.notation_tokens,
        )
        facts = terms(
            (
                self.tr("Made"),
                clauses((self._times.moment(run.at), self._wording.share(run.share))),
            ),
            (self.tr("Method"), retold(run.method)),
            (self.tr("Found"), dotted(*found)),
            (self.tr("Compressed"), shrunk if run.prose_tokens else ""),
        )
        yield section(self.tr("The last run"), facts)
        if run.problems:
            title = self.tr("%n problem(s)", "", len(run.problems))
            yield Disclosure(title, lambda: Paged(run.problems, Prose), is_open=True)

    def _belief(self, belief: Belief) -> Iterator[Item]:
        badges = [Badge(self._wording.kind(belief.kind), "accent")]
        if belief.standing is Standing.BLOCKED:
            badges = [Badge(self.tr("Blocked"), "warning")]
        elif belief.standing is Standing.OFFERED:
            badges.append(Badge(self.tr("Not accepted")))
        origin = self._wording.share(belief.share) if belief.share else ""
        about = ElidedLabel(dotted(belief.id, origin), "small")
        top = column(column(heading(belief.text, *badges), about, gap=TINY), gap=MEDIUM)
        if belief.reason:
            top.addWidget(Prose(retold(belief.reason)))
        if belief.standing is Standing.BLOCKED and belief.kind is Kind.STATED:
            yours = self.tr("You have said it three times, so it is offered as your own instead.")
            top.addWidget(Label(yours, "muted", wrap=True))
        if belief.remedy:
            title = Label(self.tr("What would unblock it"), "strong")
            top.addWidget(callout("lightbulb", "muted", title, Prose(retold(belief.remedy))))
        if belief.withdrawn:
            lost = self.tr(
                "%n signal(s) withdrawn since. Agents are still told this: the next run weighs it "
                "again.",
                "",
                len(belief.withdrawn),
            )
            top.addWidget(callout("warning", "warning", Label(lost, wrap=True)))
        yield top
        if belief.standing is Standing.BLOCKED:
            yield self._grounds(self.tr("Said for it"), belief)
        elif belief.share:
            yield self._grounds(self.tr("Why it is believed"), belief)
        if belief.share and belief.denials:
            denials = self._provenance.quotes(belief.denials, belief.share, {})
            yield section(self.tr("Said against it"), denials)

    def _conflict(self, conflict: Conflict) -> Iterator[Item]:
        belief = conflict.belief
        assert belief.share
        top = heading(belief.text, Badge(self.tr("Tension"), "warning"))
        meaning = self.tr("Your sources disagree. A denial never counts as a support.")
        yield column(top, Label(meaning, "muted", wrap=True))
        denials = self._provenance.quotes(conflict.denials, belief.share, {})
        yield section(self.tr("Said against it"), denials)
        if conflict.rival:
            yield section(self.tr("The rival belief"), Prose(conflict.rival.text))
        yield self._grounds(self.tr("Said for it"), belief)

    def _grounds(self, title: str, belief: Belief) -> Item:
        assert belief.share
        tree = self._provenance.tree(belief.principles, belief.share, belief.withdrawn)
        return section(title, tree)

    def _version(self, revision: Revision) -> Iterator[Item]:
        version = revision.version
        badges = [Badge(self.tr("Version {number}").format(number=version.number), "accent")]
        if version.is_current:
            badges.append(Badge(self.tr("Current"), "good"))
        about = dotted(self._times.moment(version.at, in_full=True), retold(version.summary))
        top = heading(self._wording.revision(revision), *badges)
        yield column(top, Label(about, "small", wrap=True), gap=TINY)
        title = self.tr("What changed")
        if version.diff:
            view = CodeView(title, diff_lines(FileDiff("", "changed", version.diff)))
            yield section(title, frame(column(view, margins=(MEDIUM, MEDIUM)), "panel"))
        else:
            yield section(title, Label(self.tr("Only the provenance."), "muted"))
        if version.prose:
            told = self.tr("What agents were told")
            yield section(told, _text_panel(told, version.prose))


def _text_panel(name: str, text: str) -> QFrame:
    """Word for word, as an agent reads it."""
    view = CodeView(name, [Line(line, ink="text") for line in text.splitlines()])
    return frame(column(view, margins=(MEDIUM, MEDIUM)), "panel")
