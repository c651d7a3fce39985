"""Holds a model's findings to the source that they are said to come from."""

import re
from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.text import one_line
from stillroom.soul.beliefs import Stance
from stillroom.soul.claims import claim_of
from stillroom.soul.likeness import conflict
from stillroom.soul.passages import Passage, sentences_of
from stillroom.soul.recognising import MAX_CHARACTERS, recognise
from stillroom.soul.sources import Source
from stillroom.soul.thinker import Finding

# A word or two stand in almost any note, and prove nothing.
_FEWEST_BYTES = 8
_BULLET = re.compile(r"^(?:[-*+>•] |\d+[.)] )+")


def verified(
    finding: Finding, source: Source, passages: Sequence[Passage]
) -> tuple[int, Finding] | None:
    """With its line, and the source's own spacing. None if the prose holds no such quotation."""
    quote, statement = _BULLET.sub("", one_line(finding.quote)), one_line(finding.statement)
    if len(quote.encode()) < _FEWEST_BYTES or max(len(quote), len(statement)) > MAX_CHARACTERS:
        return None
    pattern = re.compile(r"[\s>]+".join(map(re.escape, quote.split())))
    for passage in passages:
        if statement and (match := pattern.search(passage.text)):
            found = Finding(match[0], statement, finding.stance)
            line = passage.line + passage.text.count("\n", 0, match.start())
            return line, _with_its_true_stance(found, source, passage)
    return None


def _with_its_true_stance(finding: Finding, source: Source, passage: Passage) -> Finding:
    """A model may quote "use tabs" out of "never use tabs". The whole sentence decides."""
    if finding.stance is Stance.DENIES or source.is_denial:
        return replace(finding, stance=Stance.DENIES)
    claim = claim_of(finding.statement)
    around = [sentence for sentence in sentences_of(passage) if finding.quote in sentence.text]
    for _, plain in recognise(source, around):
        said = claim_of(plain.statement)
        if conflict(claim, said.negated() if plain.stance is Stance.DENIES else said):
            return replace(finding, stance=Stance.DENIES)
        if plain.stance is Stance.QUESTIONS:
            return replace(finding, stance=Stance.QUESTIONS)
    return replace(finding, stance=Stance.QUESTIONS) if source.is_correction else finding
