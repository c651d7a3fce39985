"""Whether a support that was once found is still given by its source."""

from collections.abc import Iterable
from dataclasses import replace

from stillroom.soul.beliefs import Signal, Stance
from stillroom.soul.passages import Passage, prose_of
from stillroom.soul.quotations import placed
from stillroom.soul.sources import Source
from stillroom.soul.thinker import Finding

GONE = "Its source is gone."
CHANGED = "Its source no longer says this."
DENIED = "Its source now denies this."


class Standing:
    """A line that has only moved, or been wrapped anew, still supports."""

    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = {source.path: source for source in sources}
        self._passages: dict[str, list[Passage]] = {}

    def of(self, signal: Signal) -> Signal | str:
        """The signal as its source gives it today, or why it is withdrawn."""
        source = self._sources.get(signal.path)
        if source is None:
            return GONE
        if source.path not in self._passages:
            self._passages[source.path] = prose_of(source.text).passages
        finding = Finding(signal.quote, signal.statement)
        places = list(placed(finding, source, self._passages[source.path]))
        if not places:
            return CHANGED
        if source.provenance != signal.provenance:
            return f"Its source now counts as {source.provenance}."
        lines = [line for line, found in places if found.stance is not Stance.DENIES]
        if not lines:
            return DENIED
        line = min(lines, key=lambda each: abs(each - signal.line))
        return replace(signal, line=line, origin=source.origin)
