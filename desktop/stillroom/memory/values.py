"""Whether two clauses put different values in a place that holds only one."""

from itertools import takewhile

from stillroom.memory import vocabulary
from stillroom.memory.statements import Clause, Words, stems
from stillroom.memory.vocabulary import LINKS, SCOPES

RIVALS = tuple(map(stems, vocabulary.RIVALS))
OPPOSITES = tuple(map(stems, vocabulary.OPPOSITES))

_ADDITIVE = stems(vocabulary.ADDITIVE)
_SETTINGS = stems(vocabulary.SETTINGS)
_ROLES = stems(vocabulary.ROLES)
_UNITS = stems(vocabulary.UNITS)
_HOSTING = stems(vocabulary.HOSTING)
_NOT_NAMES = stems(vocabulary.NOT_HOSTS | vocabulary.QUALIFIERS)
_BOTH_WAYS = _ADDITIVE | stems(vocabulary.REPEATABLE)
_ORDERS = stems(("before", "after"))


def differ_in_a_value(new: Clause, old: Clause) -> bool:
    """For a number, an order, or words that are known to be rivals or opposites."""
    if len(new.words) != len(old.words):
        return False
    differing = [pair for pair in zip(new.words, old.words, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return False
    values = set(differing[0])
    if any(values <= row for row in OPPOSITES):
        return True
    if values == _ORDERS:
        return new.words[0] not in _ORDERS and _BOTH_WAYS.isdisjoint(new.tokens)
    return all(
        _is_the_one_value(clause, value, values)
        for clause, value in zip((new, old), differing[0], strict=True)
    )


def differ_in_a_name(new: Clause, old: Clause, names: frozenset[str]) -> bool:
    """For tools that are on no list: the rest of the sentence must show that one is chosen."""
    before = _shared_start(new.tokens, old.tokens)
    ours, theirs = new.tokens[len(before) :], old.tokens[len(before) :]
    after = _shared_start(ours[::-1], theirs[::-1])[::-1]
    ours, theirs = ours[: len(ours) - len(after)], theirs[: len(theirs) - len(after)]
    differing = {*ours, *theirs}
    if not (before and ours and theirs) or differing & (_NOT_NAMES | LINKS):
        return False
    if _ADDITIVE & {*new.tokens, *old.tokens} or vocabulary.CONDITIONS.intersection(before):
        return False
    are_names = differing <= stems(names)
    if before[-1] == "use" and after[:1] in (("as",), ("for",)):
        is_role = after[-1] in _ROLES and LINKS.isdisjoint(after[1:])
        return is_role and (are_names or (after[0] == "as" and len(ours) == len(theirs) == 1))
    if not are_names or after:
        return False
    if before[-1] == "is":
        return len(before) > 1 and before[-2] in _ROLES
    return before[-1] in ("to", "on") and before[0] in _HOSTING and LINKS.isdisjoint(before[:-1])


def _shared_start(first: Words, second: Words) -> Words:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))
    return tuple(token for token, _ in pairs)


def _is_the_one_value(clause: Clause, value: str, values: set[str]) -> bool:
    """Whether the word stands where the sentence chooses, and not where it names its subject."""
    position = clause.tokens.index(value)
    before, after = clause.tokens[:position], clause.tokens[position + 1 :]
    if _ADDITIVE.intersection(clause.tokens) or vocabulary.CONDITIONS.intersection(before):
        return False
    is_measure = len(after) == 1 and after[0] in _UNITS and all(map(_is_number, values))
    if before and is_measure:
        return True
    if "is" in after or "use" in after or _is_in_scope(before):
        return False
    last = before[-1] if before else ""
    if any(values <= row for row in RIVALS):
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
    is_named = not stems(("default", "name", "owner", "maintainer", "prefix")).isdisjoint(before)
    return is_named or not value.isalpha()


def _is_number(word: str) -> bool:
    return word.removeprefix("v")[:1].isdigit()
