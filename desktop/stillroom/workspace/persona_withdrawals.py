"""Which supports of the accepted preferences their sources no longer give."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from stillroom.core.errors import NotFoundError
from stillroom.core.text import one_line
from stillroom.soul.beliefs import Signal
from stillroom.soul.preferences import Preference, Share
from stillroom.soul.sources import Source
from stillroom.workspace.persona_views import Withdrawal


def withdrawals(
    preferences: Sequence[Preference], own_sources: Callable[[], Iterable[Source]]
) -> Iterator[Withdrawal]:
    for share in dict.fromkeys(each.share for each in preferences if each.share):
        sources = _notes(share) if share.is_notes else own_sources()
        yield from withdrawn_from([each for each in preferences if each.share == share], sources)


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


def _notes(share: Share) -> Sequence[Source]:
    from stillroom.soul.notes import read_notes

    try:
        return read_notes(Path(share.name), include_soul=True).sources
    except NotFoundError:
        return ()
