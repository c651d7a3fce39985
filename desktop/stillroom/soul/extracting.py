"""Stages 2 and 3: the signals in each source, from the cache if the source is unchanged."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from stillroom.core.progress import Progress
from stillroom.core.text import one_line
from stillroom.soul.batches import BATCH_CHARACTERS, ask_in_batches
from stillroom.soul.beliefs import Signal, Stance
from stillroom.soul.cache import StageCache, key_of
from stillroom.soul.distillation import RULES_VERSION
from stillroom.soul.merging import merged
from stillroom.soul.passages import Passage, prose_of, sentences_of
from stillroom.soul.quotations import verified
from stillroom.soul.recognising import MOST_REPEATS, recognise
from stillroom.soul.skimming import MOST_CHARACTERS_READ_WHOLE, MOST_SENTENCES, skimmed
from stillroom.soul.sources import Source
from stillroom.soul.thinker import Finding, Thinker

# A larger note is a log or a paste, and would cost more than all the others together.
MOST_CHARACTERS_FOR_A_MODEL = 200_000

_STAGE = "Extracting signals"
_PASSAGES_BETWEEN_REPORTS = 200


@dataclass
class Extraction:
    signals: list[Signal] = field(default_factory=list)
    dropped: int = 0
    problems: list[str] = field(default_factory=list)


def extract(
    sources: Sequence[Source],
    cache: StageCache,
    thinker: Thinker | None,
    progress: Progress,
    force: bool,
) -> Extraction:
    keys = {source: _key("signals", source, _reader(source, thinker)) for source in sources}
    readings = {} if force else {key: cache.get(key) for key in keys.values()}
    unread = [source for source in sources if readings.get(keys[source]) is None]
    if thinker:
        _ask([each for each in unread if _reader(each, thinker)], cache, thinker, progress, force)
    fresh = {}
    for done, source in enumerate(unread):
        report = partial(progress, _STAGE, done, len(unread))
        fresh[keys[source]] = _read(source, cache, _reader(source, thinker), report)
    cache.put_all(fresh)
    readings |= fresh

    extraction = Extraction()
    for source in sources:
        reading = readings[keys[source]]
        extraction.signals += _signals(source, reading["findings"])
        extraction.dropped += reading["dropped"]
        extraction.problems += _problems(source, reading, thinker)
    return extraction


def _reader(source: Source, thinker: Thinker | None) -> Thinker | None:
    return thinker if len(source.text) <= MOST_CHARACTERS_FOR_A_MODEL else None


def _key(stage: str, source: Source, thinker: Thinker | None) -> str:
    known = (source.provenance, source.is_preference, source.is_correction, source.is_denial)
    return key_of(stage, RULES_VERSION, thinker and thinker.name, source.text, known)


def _ask(
    sources: list[Source], cache: StageCache, thinker: Thinker, progress: Progress, force: bool
) -> None:
    def ask(batch: list[Source]) -> list[object]:
        return [[vars(finding) for finding in findings] for findings in thinker.extract(batch)]

    parts = {
        _key("findings", part, thinker): part
        for source in sources
        for part in _parts(source, prose_of(source.text).passages)
    }
    ask_in_batches(
        {key: part for key, part in parts.items() if force or cache.get(key) is None},
        lambda part: len(part.text),
        ask,
        cache=cache,
        concurrency=thinker.concurrency,
        stage="Asking the model for signals",
        progress=progress,
    )


def _parts(source: Source, passages: list[Passage]) -> Iterator[Source]:
    """A model sees only the prose, with the headings that it stands under."""
    lines: list[str] = []
    size, under = 0, ""
    for passage in _cut_to_size(passages):
        if lines and size + len(passage.text) > BATCH_CHARACTERS:
            yield replace(source, text="\n".join(lines))
            lines, size, under = [], 0, ""
        if passage.under not in (under, "", *lines[-1:]):
            lines.append(f"# {passage.under}")
        under = passage.under
        lines.append(one_line(passage.text[:BATCH_CHARACTERS].replace("\n>", "\n")))
        size += len(passage.text)
    if lines:
        yield replace(source, text="\n".join(lines))


def _cut_to_size(passages: list[Passage]) -> Iterator[Passage]:
    for passage in passages:
        yield from sentences_of(passage) if len(passage.text) > BATCH_CHARACTERS else [passage]


def _read(
    source: Source, cache: StageCache, thinker: Thinker | None, report: Callable[[], None]
) -> dict[str, Any]:
    report()
    prose = prose_of(source.text)
    is_huge = len(source.text) > MOST_CHARACTERS_READ_WHOLE
    passages = skimmed(prose.passages) if is_huge else prose.passages
    explicit = list(recognise(source, _reporting(passages, report)))
    checked = [
        verified(Finding(**each | {"stance": Stance(each["stance"])}), source, passages)
        for part in (_parts(source, passages) if thinker else ())
        for each in cache.get(_key("findings", part, thinker)) or ()
    ]
    findings = [
        (line, finding.quote, finding.statement, finding.stance)
        for line, finding in dict.fromkeys(merged(explicit, list(filter(None, checked))))
    ]
    return {"findings": findings, "dropped": checked.count(None), "open_fence": prose.open_fence}


def _reporting(passages: Iterable[Passage], report: Callable[[], None]) -> Iterator[Passage]:
    for count, passage in enumerate(passages, 1):
        if count % _PASSAGES_BETWEEN_REPORTS == 0:
            report()
        yield passage


def _signals(source: Source, findings: list[Any]) -> Iterator[Signal]:
    seen: Counter[str] = Counter()
    for line, quote, statement, stance in findings:
        words = one_line(quote)
        seen[words] += 1
        if seen[words] <= MOST_REPEATS:
            yield Signal(
                id=f"sg-{key_of(source.path, words, seen[words])[:10]}",
                quote=quote,
                path=source.path,
                line=line,
                provenance=source.provenance,
                origin=source.origin,
                stance=Stance(stance),
                statement=statement,
            )


def _problems(source: Source, reading: dict[str, Any], thinker: Thinker | None) -> Iterator[str]:
    if reading["open_fence"]:
        yield (
            f"{source.path}:{reading['open_fence']}: The code fence is never closed, so the rest "
            "of the note was taken for code."
        )
    if reading["dropped"]:
        yield (
            f"{source.path}: {reading['dropped']} of the model's quotations could not be found in "
            "its prose, and went unused. `--force` asks again."
        )
    if len(source.text) > MOST_CHARACTERS_READ_WHOLE:
        yield (
            f"{source.path} is too large to read whole. It was skimmed, with no model, for at most "
            f"{MOST_SENTENCES:,} sentences with a word such as “prefer” or “never”."
        )
    elif thinker and not _reader(source, thinker):
        yield f"{source.path} is too large to send to a model, and was read without one."
