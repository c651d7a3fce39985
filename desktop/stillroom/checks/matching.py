"""Tests facts against conditions, in a logic of three values: yes, no, and cannot tell."""

import re
from collections.abc import Callable, Sequence
from fnmatch import translate

from stillroom.checks.condition import Condition
from stillroom.checks.kinds import PATH_FIELDS
from stillroom.core.globs import matcher
from stillroom.source.facts import Fact, values_of
from stillroom.source.languages import language_of
from stillroom.source.regexes import compile_regex

# The text is what hides the answer, such as `**kwargs`.
Answer = bool | str
Test = Callable[[Fact], Answer]


def all_of(conditions: Sequence[Condition]) -> Test:
    tests = [_compile(condition) for condition in conditions]

    def test(fact: Fact) -> Answer:
        outcome: Answer = True
        for each in tests:
            answer = each(fact)
            if answer is False:
                return False
            if answer is not True:
                outcome = answer
        return outcome

    return tests[0] if len(tests) == 1 else test


def _compile(condition: Condition) -> Test:
    """Each operator is a test of what the fact shows, or the negation of one.

    What shows is certain. What does not show is uncertain while something hides part of the field.
    """
    field, operator, first = condition.field, condition.operator, condition.values[0]
    shows = _evidence(condition)
    wanted = first if operator == "is" else operator not in ("not", "max")
    hiding_places = [field]
    if field == "values" and operator != "matches":
        # `shell=flag` may be `shell=True`.
        hiding_places += [f"values {value.partition('=')[0]}" for value in condition.values]

    def test(fact: Fact) -> Answer:
        if shows(fact):
            return wanted
        if "hidden" in fact:
            for place in hiding_places:
                if place in fact["hidden"]:
                    return str(fact["hidden"][place])
        return not wanted

    return test


def _evidence(condition: Condition) -> Callable[[Fact], bool]:
    field, operator, values = condition.field, condition.operator, condition.values
    if operator == "is":
        return lambda fact: bool(fact.get(field))
    if operator in ("min", "max"):
        least = values[0] + (operator == "max")
        return lambda fact: bool(fact.get(field, 0) >= least)
    compile_patterns = _paths if field in PATH_FIELDS else wildcards
    is_exact = field not in PATH_FIELDS and not any("*" in value for value in values)
    # A file's `companion` lists those of the check's own patterns that some file matches.
    if operator != "matches" and (is_exact or field == "companion"):
        exact = frozenset(values)
        if operator == "all":
            return lambda fact: exact.issubset(values_of(fact, field))
        return lambda fact: not exact.isdisjoint(values_of(fact, field))
    if operator == "all":
        each = [compile_patterns([value]) for value in values]
        return lambda fact: all(any(map(match, values_of(fact, field))) for match in each)
    match = _regexes(values) if operator == "matches" else compile_patterns(values)
    return lambda fact: any(map(match, values_of(fact, field)))


def _regexes(patterns: Sequence[str]) -> Callable[[str], object]:
    searches = [compile_regex(pattern).search for pattern in patterns]
    return lambda text: any(search(text.encode(errors="replace")) for search in searches)


def _paths(patterns: Sequence[str]) -> Callable[[str], object]:
    """An import may lead to a folder, which stands for the files in it."""
    matches = matcher(tuple(patterns))
    return lambda path: matches(path if language_of(path) else f"{path}/*") or matches(path)


def wildcards(patterns: Sequence[str]) -> Callable[[str], object]:
    """`*` is any run of characters. `fnmatch` would also read `?` and `[]`, which names hold."""
    # `translate` makes patterns that cannot backtrack exponentially.
    translated = (translate(re.sub(r"[?[]", r"[\g<0>]", pattern)) for pattern in patterns)
    return re.compile("|".join(translated)).match
