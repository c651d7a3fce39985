"""A copied file says nothing new, so it shares the origin of the file that it copies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from stillroom.soul.sources import Provenance, Source

# Shorter notes can agree line for line by chance, and are copies only if they are the same.
_FEWEST_SHARED_LINES = 4
_SHARE_OF_THE_SHORTER = 0.8
# An agent may copy the person's file, but its own gains nothing by another label.
_PRECEDENCE = (Provenance.CURATED, Provenance.SELF, Provenance.EXTERNAL)


def with_copies_joined(sources: Iterable[Source]) -> tuple[Source, ...]:
    joined: list[Source] = []
    lengths: list[int] = []
    first_with_text: dict[frozenset[str], int] = {}
    first_with_line: dict[str, int] = {}
    for number, source in enumerate(sources):
        lines = frozenset(map(str.strip, source.text.split("\n"))) - {"", "---"}
        original = first_with_text.setdefault(lines, number)
        said = [line for line in lines if not line.startswith("#")]
        holders = Counter(first_with_line.setdefault(line, number) for line in said)
        del holders[number]
        if original == number and holders:
            shared, holder = max((count, holder) for holder, count in holders.items())
            shorter = min(len(said), lengths[holder])
            if shared >= max(_FEWEST_SHARED_LINES, _SHARE_OF_THE_SHORTER * shorter):
                original = holder
        lengths.append(len(said))
        is_copy = original != number
        joined.append(replace(source, origin=joined[original].origin) if is_copy else source)
    return _of_one_kind(joined)


def _of_one_kind(sources: Sequence[Source]) -> tuple[Source, ...]:
    """A file and its copies are one support, so they cannot be two kinds of source."""
    kinds: dict[str, Provenance] = {}
    for source in sorted(sources, key=lambda each: _PRECEDENCE.index(each.provenance)):
        kinds.setdefault(source.origin, source.provenance)
    return tuple(
        each
        if each.provenance is kinds[each.origin]
        else replace(each, provenance=kinds[each.origin])
        for each in sources
    )
