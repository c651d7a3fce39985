"""Which supports of the accepted preferences their sources no longer give."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from stillroom.core.errors import NotFoundError
from stillroom.soul.beliefs import Principle, Signal
from stillroom.soul.preferences import Preference, Share
from stillroom.soul.sources import Source
from stillroom.workspace.persona.views import Withdrawal

_Standing = Callable[[Signal], Signal | str]


def held_to_sources(
    preferences: Sequence[Preference], own_sources: Callable[[], Sequence[Source]]
) -> tuple[list[Preference], list[Withdrawal]]:
    """The preferences with each quotation at the line where it is today, and the supports lost."""
    today = {each.place: each for each in preferences}
    withdrawn: list[Withdrawal] = []
    for share in dict.fromkeys(each.share for each in preferences if each.share):
        standing = _standing(_notes(share) if share.is_notes else own_sources())
        for preference in (each for each in preferences if each.share == share):
            today[preference.place] = _relocated(preference, standing)
            withdrawn += _lost(preference, standing)
    return list(today.values()), withdrawn


def withdrawn_from(
    preferences: Sequence[Preference], sources: Iterable[Source]
) -> list[Withdrawal]:
    if not preferences:
        return []
    standing = _standing(sources)
    return [lost for preference in preferences for lost in _lost(preference, standing)]


def _standing(sources: Iterable[Source]) -> _Standing:
    # Its patterns are slow to compile, and an empty persona needs none.
    from stillroom.soul.standing import Standing

    return cache(Standing(sources).of)


def _lost(preference: Preference, standing: _Standing) -> Iterator[Withdrawal]:
    for signal in preference.signals:
        if isinstance(cause := standing(signal), str):
            yield Withdrawal(preference, signal, cause)


def _relocated(preference: Preference, standing: _Standing) -> Preference:
    def located(signal: Signal) -> Signal:
        today = standing(signal)
        return signal if isinstance(today, str) else replace(signal, line=today.line)

    def with_lines(principle: Principle) -> Principle:
        return replace(principle, signals=tuple(map(located, principle.signals)))

    return replace(preference, principles=tuple(map(with_lines, preference.principles)))


def _notes(share: Share) -> Sequence[Source]:
    from stillroom.soul.notes import read_notes

    try:
        return read_notes(Path(share.name), include_soul=True).sources
    except NotFoundError:
        return ()
