"""Whether a new statement repeats or contradicts an old one. In doubt it does neither."""

from collections.abc import Iterable
from enum import Enum, auto

from stillroom.memory import vocabulary
from stillroom.memory.statements import Clause, Words, clauses_of, gist_of, stem, words_of
from stillroom.memory.vocabulary import LINKS, NOT, SCOPES

# In a shorter sentence, one more word is most of what it says.
_FEWEST_WORDS_TO_SPARE_ONE = 5
_FEWEST_WORDS_OF_SUBSTANCE = 4
_SHARE_OF_LOOK_ALIKES = 0.6


def _stems(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


_ADDITIVE = _stems(vocabulary.ADDITIVE)
_SETTINGS = _stems(vocabulary.SETTINGS)
_RIVALS = tuple(map(_stems, vocabulary.RIVALS))
_OPPOSITES = tuple(map(_stems, vocabulary.OPPOSITES))
_NEVER_SPARE = _stems(vocabulary.QUALIFIERS).union(SCOPES, {NOT}, *_RIVALS, *_OPPOSITES)


class Relation(Enum):
    REPEAT = auto()
    NEAR_REPEAT = auto()
    CONTRADICTION = auto()
    NONE = auto()


def relation(new: str, old: str) -> Relation:
    if gist_of(new) == gist_of(old):
        return Relation.REPEAT if _letters(new) == _letters(old) else Relation.NEAR_REPEAT
    said, held = clauses_of(new), clauses_of(old)
    if _contradicts(said, held):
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
    if [c.is_denied for c in said] != [c.is_denied for c in held] or _contradicts(said, held):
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


def _contradicts(said: tuple[Clause, ...], held: tuple[Clause, ...]) -> bool:
    # Superseding a memory that says several things would hide the ones that still hold.
    is_one_choice = len(held) == 2 and held[0].is_denied != held[1].is_denied
    if len(held) != 1 and not is_one_choice:
        return False
    return any(_excludes(new, old) for new in said for old in held)


def _excludes(new: Clause, old: Clause) -> bool:
    if new.is_denied != old.is_denied:
        return new.words == old.words
    if new.is_denied or len(new.words) != len(old.words):
        return False
    differing = [pair for pair in zip(new.words, old.words, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return False
    values = set(differing[0])
    if any(values <= row for row in _OPPOSITES):
        return True
    return all(
        _is_the_one_value(clause, value, values)
        for clause, value in zip((new, old), differing[0], strict=True)
    )


def _is_the_one_value(clause: Clause, value: str, values: set[str]) -> bool:
    """Whether the word stands where the sentence chooses, and not where it names its subject."""
    position = clause.tokens.index(value)
    before, after = clause.tokens[:position], clause.tokens[position + 1 :]
    if _ADDITIVE.intersection(clause.tokens) or vocabulary.CONDITIONS.intersection(before):
        return False
    if "is" in after or "use" in after or _is_in_scope(before):
        return False
    last = before[-1] if before else ""
    if any(values <= row for row in _RIVALS):
        return not vocabulary.CHOOSING.isdisjoint(before)
    names_a_setting = not _SETTINGS.isdisjoint(before)
    if all(map(_is_number, values)):
        # "Open port 80" leaves room for port 443; "the API uses port 80" does not.
        is_chosen = not vocabulary.CHOOSING.isdisjoint(before)
        return last in ("is", "use") or (is_chosen and names_a_setting) or "use" in before[-2:]
    return last == "is" and len(before) > 1 and before[-2] in _SETTINGS and _is_name(value, before)


def _is_in_scope(before: Words) -> bool:
    """As is the last word of "use Alembic for Postgres", but not of "the port for it is 80"."""
    links = [token for token in before if token in LINKS]
    return links[-1:] == ["for"] or ("use" in links and links[-1] in SCOPES)


def _is_name(value: str, before: Words) -> bool:
    """ "The default branch is develop" names it; "the database is slow" only describes it."""
    is_named = not _stems(("default", "name", "owner", "maintainer", "prefix")).isdisjoint(before)
    return is_named or not value.isalpha()


def _is_number(word: str) -> bool:
    return word.removeprefix("v")[:1].isdigit()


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
