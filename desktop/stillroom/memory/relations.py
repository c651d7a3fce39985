"""Whether a new statement repeats or contradicts an old one. In doubt it does neither."""

from enum import Enum, auto

from stillroom.memory import vocabulary
from stillroom.memory.phrasing import is_report, names_in
from stillroom.memory.statements import Clause, clauses_of, gist_of, stems, words_of
from stillroom.memory.values import OPPOSITES, RIVALS, differ_in_a_name, differ_in_a_value
from stillroom.memory.vocabulary import MAY, NOT, SCOPES

# In a shorter sentence, one more word is most of what it says.
_FEWEST_WORDS_TO_SPARE_ONE = 5
_FEWEST_WORDS_OF_SUBSTANCE = 4
_SHARE_OF_LOOK_ALIKES = 0.6
_NEVER_SPARE = stems(vocabulary.QUALIFIERS).union(SCOPES, {NOT}, *RIVALS, *OPPOSITES)


class Relation(Enum):
    REPEAT = auto()
    NEAR_REPEAT = auto()
    CONTRADICTION = auto()
    NONE = auto()


def relation(new: str, old: str) -> Relation:
    if gist_of(new) == gist_of(old):
        return Relation.REPEAT if _letters(new) == _letters(old) else Relation.NEAR_REPEAT
    said, held = clauses_of(new), clauses_of(old)
    if _contradicts(new, old):
        return Relation.CONTRADICTION
    # Only in English is it known which single words turn a sentence round.
    is_english = new.isascii() and not {"the", "to", "is", "and", "for"}.isdisjoint(
        new.lower().split()
    )
    if is_english and len(said) == len(held) == 1 and _differ_by_a_spare_word(said[0], held[0]):
        return Relation.NEAR_REPEAT
    return Relation.NONE


def look_alike(first: str, second: str) -> bool:
    """Whether two statements share most of their words, and differ in nothing that is known."""
    said, held = clauses_of(first), clauses_of(second)
    if [c.is_denied for c in said] != [c.is_denied for c in held] or _contradicts(first, second):
        return False
    ours, theirs = set(words_of(first)), set(words_of(second))
    if any(not word.isalpha() or word in _NEVER_SPARE for word in ours ^ theirs):
        return False
    return len(ours & theirs) >= _SHARE_OF_LOOK_ALIKES * len(ours | theirs)


def is_substantial(text: str) -> bool:
    """Tells "use pnpm" from "thanks, take care!"."""
    if text.rstrip().endswith(("?", "\uff1f")):
        return False
    instructs = any(clause.is_denied or "use" in clause.tokens for clause in clauses_of(text))
    return instructs or len(words_of(text)) >= _FEWEST_WORDS_OF_SUBSTANCE


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _contradicts(new: str, old: str) -> bool:
    said, held = clauses_of(new), clauses_of(old)
    # Superseding a memory that says several things would hide the ones that still hold.
    is_one_choice = len(held) == 2 and held[0].is_denied != held[1].is_denied
    if len(held) != 1 and not is_one_choice:
        return False
    pairs = [(ours, theirs) for ours in said for theirs in held]
    if any(_denies(ours, theirs) or _denies(theirs, ours) for ours, theirs in pairs):
        return True
    if is_report(new) and is_report(old):
        return False
    names = names_in(new) | names_in(old)
    return any(
        differ_in_a_value(ours, theirs) or differ_in_a_name(ours, theirs, names)
        for ours, theirs in pairs
        if not (ours.is_denied or theirs.is_denied)
    )


def _denies(denial: Clause, claim: Clause) -> bool:
    """To forbid a thing contradicts both asking for it and allowing it."""
    allowed = tuple(word for word in claim.words if word != MAY)
    return denial.is_denied and not claim.is_denied and denial.words in (claim.words, allowed)


def _differ_by_a_spare_word(first: Clause, second: Clause) -> bool:
    shorter, longer = sorted((first, second), key=lambda clause: len(clause.words))
    if first.is_denied != second.is_denied or len(shorter.words) < _FEWEST_WORDS_TO_SPARE_ONE:
        return False
    for index, token in enumerate(longer.tokens):
        rest = Clause(longer.is_denied, longer.tokens[:index] + longer.tokens[index + 1 :])
        if rest.words == shorter.words:
            narrows = index > 0 and longer.tokens[index - 1] in SCOPES
            return token.isalpha() and token not in _NEVER_SPARE and not narrows
    return False
