"""Holds a model's findings to the source that they are said to come from."""

import re
from collections.abc import Iterator, Sequence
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
_NEGATING = re.compile(
    r"(?:\b(?:not|never|no longer)|n['’]t)(?: true| anymore| any more)?(?: that)?[\s:*_]*$"
    r"|(?:不再?要?|别|并非|不是)[\s：]*$",
    re.IGNORECASE,
)


def verified(
    finding: Finding, source: Source, passages: Sequence[Passage]
) -> tuple[int, Finding] | None:
    """With its line, and the source's own spacing. None if the prose holds no such quotation."""
    quote, statement = _BULLET.sub("", one_line(finding.quote)), one_line(finding.statement)
    if len(quote.encode()) < _FEWEST_BYTES or max(len(quote), len(statement)) > MAX_CHARACTERS:
        return None
    places = placed(Finding(quote, statement, finding.stance), source, passages)
    return next(places, None) if statement else None


def placed(
    finding: Finding, source: Source, passages: Sequence[Passage]
) -> Iterator[tuple[int, Finding]]:
    """Each line where the quotation stands, with the stance that its sentence gives it."""
    words = [word for word in finding.quote.split() if word != ">"]
    pattern = re.compile(r"[\s>]+".join(map(re.escape, words)))
    for passage in passages:
        if match := pattern.search(passage.text):
            line = passage.line + passage.text.count("\n", 0, match.start())
            found = replace(finding, quote=match[0])
            yield line, replace(found, stance=_true_stance(found, source, passage))


def _true_stance(finding: Finding, source: Source, passage: Passage) -> Stance:
    """A model may quote "use tabs" out of "never use tabs". The whole sentence decides."""
    if finding.stance is Stance.DENIES or source.is_denial:
        return Stance.DENIES
    claim = claim_of(finding.statement)
    around = [sentence for sentence in sentences_of(passage) if finding.quote in sentence.text]
    readings = [plain for _, plain in recognise(source, around[:1])]
    # A sentence with two statements may set the one against the other.
    for plain in [each for each in readings if each.statement == finding.statement] or readings:
        said = claim_of(plain.statement)
        if conflict(claim, said.negated() if plain.stance is Stance.DENIES else said):
            return Stance.DENIES
        if plain.stance is Stance.QUESTIONS:
            return Stance.QUESTIONS
    lead = around[0].text.partition(finding.quote)[0] if around else ""
    # "Avoid tabs" is a true account of "never use tabs", from whatever part it is quoted.
    is_accounted_for = claim.is_denied and not claim_of(finding.quote).is_denied
    if _NEGATING.search(lead) and not is_accounted_for:
        return Stance.DENIES
    return Stance.QUESTIONS if source.is_correction else finding.stance
