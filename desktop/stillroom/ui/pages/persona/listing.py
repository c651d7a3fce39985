"""The Persona page's list, whichever tab it shows."""

from collections.abc import Sequence

from stillroom.soul.preferences import Kind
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
from stillroom.ui.pages.persona.wording import KIND_GLYPHS, PersonaWording
from stillroom.ui.pages.wording import Wording
from stillroom.ui.phrases.punctuation import listed
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.rows import Row, RowList


class TopicList(RowList[Topic]):
    def __init__(self, name: str) -> None:
        super().__init__(name, key_of, self._row)
        self._wording = PersonaWording(self)
        self._times = Wording(self)
        self._first_offered: Belief | None = None

    def show_topics(self, topics: Sequence[Topic], select: Sequence[object] = ()) -> None:
        beliefs = (topic for topic in topics if isinstance(topic, Belief))
        self._first_offered = next((b for b in beliefs if b.standing is Standing.OFFERED), None)
        # Only the zones have headings. The other lists may run to thousands of rows.
        self.setUniformItemSizes(not (topics and isinstance(topics[0], Core)))
        self.set_items(topics, select=select)

    def _row(self, topic: Topic) -> Row:
        match topic:
            case Core():
                about = self.tr("SOUL.md, which nothing can write")
                return Row(self.tr("Core identity"), about, "lock-key", heading=self.tr("Core"))
            case Told():
                return self._told(topic)
            case Belief():
                return self._belief(topic)
            case Conflict():
                denials = self.tr("%n denial(s)", "", len(topic.denials))
                about = dotted(denials, topic.denials[0].quote if topic.denials else "")
                return Row(topic.belief.text, about, "scales", "warning")
        return self._version(topic)

    def _told(self, told: Told) -> Row:
        tokens = told.persona.prose_tokens
        return Row(
            self.tr("What agents are told"),
            self._wording.tokens(tokens) if tokens else self.tr("Nothing yet"),
            "text-align-left",
            heading=self.tr("Preferences"),
        )

    def _belief(self, belief: Belief) -> Row:
        is_written = belief.kind is Kind.WRITTEN
        supports = "" if is_written else self.tr("%n support(s)", "", belief.supports)
        if belief.standing is Standing.BLOCKED:
            kinds = sorted({signal.provenance for signal in belief.signals})
            names = listed(map(self._wording.provenance, kinds))
            note = self.tr("Offered as yours") if belief.kind is Kind.STATED else ""
            return Row(belief.text, dotted(supports, names), "prohibit", note=note)
        note = self.tr("Disputed") if belief.denials else ""
        if belief.withdrawn:
            note = self.tr("%n withdrawn", "", len(belief.withdrawn))
        return Row(
            belief.text,
            dotted(self._wording.kind(belief.kind), supports),
            KIND_GLYPHS[belief.kind],
            "warning" if note else "muted",
            note,
            dimmed=belief.standing is Standing.OFFERED,
            heading=self.tr("Found, and not accepted") if belief is self._first_offered else "",
        )

    def _version(self, revision: Revision) -> Row:
        version = revision.version
        name = self.tr("Version {number}").format(number=version.number)
        return Row(
            self._wording.revision(revision),
            dotted(name, self._times.moment(version.at)),
            "check-circle" if version.is_current else "clock-counter-clockwise",
            "accent" if version.is_current else "muted",
            self.tr("Current") if version.is_current else "",
        )
