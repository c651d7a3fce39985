"""All that is known of a memory: where it came from, how it was used, and what it replaced."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from stillroom.memory.memory import Memory
from stillroom.ui.pages.memory.wording import MemoryWording
from stillroom.ui.pages.sections import section, terms
from stillroom.ui.phrases import punctuation
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.colours import Tone
from stillroom.ui.theme.metrics import MEDIUM, TINY
from stillroom.ui.widgets.buttons import LinkButton
from stillroom.ui.widgets.labels import Badge, Label, Prose, dotted
from stillroom.ui.widgets.layouts import STRETCH, Pane, column, row
from stillroom.workspace.memory.browsing import FADES_AFTER, Detail, Listed

_LONGEST_TITLE = 140
_MOST_LINES = 20
_MARK_TONES: dict[str, Tone] = {"pinned": "accent", "global": "accent", "faded": "muted"}


class MemoryView(Pane):
    def __init__(
        self, open_memory: Callable[[Memory], None], open_recipe: Callable[[str], None]
    ) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Details"))
        self._open_memory, self._open_recipe = open_memory, open_recipe
        self._wording = MemoryWording(self)
        self._shown: Detail | None = None

    def clear(self) -> None:
        self._shown = None
        self.present()

    def show_several(self, memories: Sequence[Memory]) -> None:
        self._shown = None
        quotes = [self._wording.subject([memory]) for memory in memories[:_MOST_LINES]]
        title = Label(self._wording.count(len(memories)), "title")
        self.present(title, self._lines(quotes, len(memories)))

    def show_detail(self, detail: Detail) -> None:
        if detail != self._shown:
            self._shown = detail
            self.present(
                self._heading(detail.listed),
                self._origin(detail.listed.memory),
                *self._links(detail),
                *self._sightings(detail),
                *self._use(detail),
                subject=detail.listed.memory.id,
            )

    def _heading(self, listed: Listed) -> QLayout:
        memory, wording = listed.memory, self._wording
        names = listed.marks if memory.is_active else (memory.state,)
        badges = [Badge(wording.standing(name), _MARK_TONES.get(name, "warning")) for name in names]
        return column(
            row(Badge(wording.kind(memory.kind), "accent"), *badges, STRETCH),
            Prose(memory.text, "title" if len(memory.text) <= _LONGEST_TITLE else ""),
            *(Prose(text, "muted") for text in map(self._meanings(listed).get, names) if text),
            gap=MEDIUM,
        )

    def _meanings(self, listed: Listed) -> dict[str, str]:
        gone = punctuation.listed(f"`{path}`" for path in listed.missing)
        return {
            "pinned": self.tr("Agents are always told it, and it never fades."),
            "global": self.tr("It follows you into every project."),
            "unreviewed": self.tr("An agent noted this, and you have yet to confirm it."),
            "stale": self.tr("It cites what is gone: {paths}").format(paths=gone),
            "faded": self.tr("Unused for %n day(s) or more, it ranks lower.", "", FADES_AFTER.days),
            "needs_revision": self.tr("An agent had to depart from it. Edit or confirm it."),
            "superseded": self.tr("Agents are no longer told it."),
            "forgotten": self.tr("Agents are no longer told it. You can bring it back."),
        }

    def _origin(self, memory: Memory) -> QLayout:
        moment = self._wording.moment
        facts = terms(
            (self.tr("Written by"), self._wording.author(memory.author)),
            (self.tr("Source"), retold(memory.source)),
            (self.tr("Conversation"), memory.conversation),
            (self.tr("Date"), moment(memory.at)),
            (self.tr("Reviewed"), memory.reviewed_at and moment(memory.reviewed_at)),
            (self.tr("Cites"), punctuation.listed(f"`{path}`" for path in memory.paths)),
            (self.tr("Id"), memory.id),
        )
        return section(self.tr("Where it came from"), facts)

    def _links(self, detail: Detail) -> Iterator[QLayout]:
        for title, memories in (
            (self.tr("Superseded by"), detail.superseded_by),
            (self.tr("Supersedes"), detail.supersedes),
        ):
            if memories:
                yield section(title, column(*map(self._link, memories), gap=0))
        if recipe := detail.recipe:
            link = LinkButton(recipe.title, partial(self._open_recipe, recipe.path))
            yield section(self.tr("Became a Recipe"), link)

    def _link(self, memory: Memory) -> LinkButton:
        day = self._wording.moment(memory.at)
        return LinkButton(memory.text, partial(self._open_memory, memory), day)

    def _sightings(self, detail: Detail) -> Iterator[QLayout]:
        trail = detail.trail
        # Its first saying is under "Where it came from".
        if len(trail.sightings) > 1 or detail.listed.memory.repeats:
            title = dotted(
                self.tr("Said in %n separate conversation(s)", "", len(trail.independent)),
                self.tr("confidence {share:.0%}").format(share=trail.confidence),
            )
            lines = [
                dotted(
                    self._wording.moment(seen.at),
                    retold(seen.source),
                    seen.conversation,
                    seen.wording and self.tr("“{text}”").format(text=seen.wording),
                )
                for seen in reversed(trail.sightings[-_MOST_LINES:])
            ]
            yield section(title, self._lines(lines, len(trail.sightings)))

    def _use(self, detail: Detail) -> Iterator[QLayout]:
        log, moment = detail.use_log, self._wording.moment
        if log.recalls:
            lines = [dotted(moment(recall.at), recall.by) for recall in log.latest]
            title = self.tr("Recalled %Ln time(s)", "", log.recalls)
            yield section(title, self._lines(lines, log.recalls))
        else:
            yield section(self.tr("Recalled"), Label(self.tr("Not yet"), "muted"))
        if log.feedback:
            verdicts = {
                "helped": self.tr("helped"),
                "wrong": self.tr("was wrong"),
                "edited": self.tr("needed a change"),
                "revised": self.tr("needed a change, since reviewed"),
            }
            latest = reversed(log.feedback[-_MOST_LINES:])
            lines = [dotted(moment(s.at), verdicts[s.verdict], s.conversation) for s in latest]
            importance = self.tr("importance {:+g}").format(detail.listed.use.importance)
            title = dotted(self.tr("What agents said of it"), importance)
            yield section(title, self._lines(lines, len(log.feedback)))

    def _lines(self, lines: Sequence[str], total: int) -> QLayout:
        layout = column(*map(Prose, lines), gap=TINY)
        if total > len(lines):
            layout.addWidget(Label(self.tr("… and %Ln more", "", total - len(lines)), "small"))
        return layout
