"""Which supports of the accepted preferences their sources no longer give."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from stillroom.core.errors import NotFoundError
from stillroom.core.text import one_line
from stillroom.soul.beliefs import Principle, Signal
from stillroom.soul.preferences import Preference, Share
from stillroom.soul.sources import Source
from stillroom.workspace.persona_views import Withdrawal


def held_to_sources(
    preferences: Sequence[Preference], own_sources: Callable[[], Sequence[Source]]
) -> tuple[list[Preference], list[Withdrawal]]:
    """The preferences with each quotation at the line where it is today, and the supports lost."""
    today = {each.place: each for each in preferences}
    withdrawn: list[Withdrawal] = []
    for share in dict.fromkeys(each.share for each in preferences if each.share):
        sources = _notes(share) if share.is_notes else own_sources()
        ours = _relocated([each for each in preferences if each.share == share], sources)
        today |= {each.place: each for each in ours}
        withdrawn += withdrawn_from(ours, sources)
    return list(today.values()), withdrawn


def withdrawn_from(
    preferences: Sequence[Preference], sources: Iterable[Source]
) -> Iterator[Withdrawal]:
    """A line that has only moved, or been wrapped anew, still supports."""
    cited = {signal.path for preference in preferences for signal in preference.signals}
    by_path = {source.path: source for source in sources if source.path in cited}
    texts = {path: one_line(source.text) for path, source in by_path.items()}

    def why(signal: Signal) -> str:
        if signal.path not in by_path:
            return "Its source is gone."
        if one_line(signal.quote) not in texts[signal.path]:
            return "Its source no longer says this."
        if (provenance := by_path[signal.path].provenance) != signal.provenance:
            return f"Its source now counts as {provenance}."
        return ""

    for preference in preferences:
        for signal in preference.signals:
            if cause := why(signal):
                yield Withdrawal(preference, signal, cause)


def _relocated(preferences: Sequence[Preference], sources: Sequence[Source]) -> list[Preference]:
    texts = {source.path: source.text for source in sources}
    lines_of = cache(lambda path: texts[path].split("\n"))

    def located(signal: Signal) -> Signal:
        if signal.path not in texts:
            return signal
        if signal.quote in "".join(lines_of(signal.path)[signal.line - 1 : signal.line]):
            return signal
        head, found, _ = texts[signal.path].partition(signal.quote)
        return replace(signal, line=head.count("\n") + 1) if found else signal

    def with_lines(principle: Principle) -> Principle:
        return replace(principle, signals=tuple(map(located, principle.signals)))

    return [
        replace(each, principles=tuple(map(with_lines, each.principles))) for each in preferences
    ]


def _notes(share: Share) -> Sequence[Source]:
    from stillroom.soul.notes import read_notes

    try:
        return read_notes(Path(share.name), include_soul=True).sources
    except NotFoundError:
        return ()
