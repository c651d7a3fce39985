"""The Knowledge page's list. A healthy Recipe is quiet, so that the others stand out."""

from stillroom.evolution.health import Band, Standing
from stillroom.evolution.states import State
from stillroom.recipes.recipe import Recipe
from stillroom.ui.pages.knowledge.health_readings import HealthReadings
from stillroom.ui.pages.knowledge.health_wording import BAND_TONES, HealthWording
from stillroom.ui.pages.wording import ENTRY_GLYPHS, Wording, kind_of
from stillroom.ui.phrases.retelling import retold
from stillroom.ui.theme.colours import Tone
from stillroom.ui.widgets.labels import dotted
from stillroom.ui.widgets.rows import Row, RowList
from stillroom.workspace.knowledge.shelf import Entry, Problem

Item = Entry | Problem


class KnowledgeList(RowList[Item]):
    def __init__(self, name: str, health: HealthReadings) -> None:
        super().__init__(name, lambda item: item.path, self._row)
        self._health = health
        self._wording = Wording(self)
        self._health_wording = HealthWording(self)

    def _row(self, item: Item) -> Row:
        if isinstance(item, Problem):
            note = self.tr("line {line}").format(line=item.line)
            return Row(
                item.path.rsplit("/", 1)[-1], retold(item.message), "warning-circle", "danger", note
            )
        kind, glyph = self._wording.entry_kind(kind_of(item)), ENTRY_GLYPHS[kind_of(item)]
        if not isinstance(item, Recipe):
            place = self.tr("Global") if item.is_global else ""
            note = dotted(place, self.tr("shadowed") if item.is_shadowed else "")
            summary = dotted(kind, item.description)
            return Row(item.title, summary, glyph, note=note, dimmed=item.is_shadowed)
        summary = dotted(kind, item.when or item.do)
        if not item.is_active:
            return Row(item.title, summary, glyph, note=self.tr("Retired"), dimmed=True)
        if item.doubts:
            return Row(item.title, item.doubts[0][1], "warning", "warning")
        if not (standing := self._health.standings.get(item.id)):
            return Row(item.title, summary, glyph)
        word, tone = self._mark(standing)
        note = dotted(word, str(standing.score))
        return Row(item.title, summary, glyph, tone, note)

    def _mark(self, standing: Standing) -> tuple[str, Tone]:
        if standing.state is State.EVOLVING:
            return self._health_wording.state(standing.state), "accent"
        if standing.band is Band.HEALTHY:
            return "", "muted"
        return self._health_wording.band(standing.band), BAND_TONES[standing.band]
