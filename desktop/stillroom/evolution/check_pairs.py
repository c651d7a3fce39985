"""Recipes whose checks ask the same, or ask what no code can give both."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, product

from stillroom.checks.check import Check, parse_check
from stillroom.checks.condition import Condition
from stillroom.checks.kinds import FIELDS
from stillroom.recipes.recipe import Recipe
from stillroom.source.facts import CHOICES, LIST

Pair = tuple[Recipe, Recipe]
_Checks = list[tuple[Recipe, Check]]


def meanings_of(recipe: Recipe) -> frozenset[Hashable]:
    """What its checks ask, wherever they look."""
    checks = map(parse_check, recipe.checks)
    return frozenset((*_sites(check, check.where), check.unless, check.require) for check in checks)


def opposed_by_checks(recipes: Sequence[Recipe]) -> Iterator[Pair]:
    """Whether the two look at the same files is left to the caller."""
    checks = [(recipe, parse_check(data)) for recipe in recipes for data in recipe.checks]
    pairs = (*_opposed_demands(checks), *_banned_demands(checks), *_swapped_examples(checks))
    return ((first, second) for first, second in pairs if first is not second)


def _opposed_demands(checks: _Checks) -> Iterator[Pair]:
    demands: dict[Hashable, dict[tuple[Condition, ...], _Checks]] = defaultdict(dict)
    for recipe, check in checks:
        subject = (_sites(check, check.where), check.unless)
        demands[subject].setdefault(check.require, []).append((recipe, check))
    for by_demand in demands.values():
        for ours, theirs in combinations(by_demand.values(), 2):
            if _exclude_each_other(ours[0][1], theirs[0][1]):
                yield from ((first, second) for (first, _), (second, _) in product(ours, theirs))


def _banned_demands(checks: _Checks) -> Iterator[Pair]:
    bans: dict[Hashable, list[Recipe]] = defaultdict(list)
    for recipe, check in checks:
        if not (check.require or check.unless):
            bans[_sites(check, check.where)].append(recipe)
    for recipe, check in checks:
        if check.require:
            for demanded in (check.require, check.where + check.require):
                yield from ((recipe, other) for other in bans.get(_sites(check, demanded), ()))


def _swapped_examples(checks: _Checks) -> Iterator[Pair]:
    """Each shows as right the very code that the other shows as wrong."""
    shown: dict[Hashable, list[Recipe]] = defaultdict(list)
    for recipe, check in checks:
        for right, wrong in product(check.passes, check.fails):
            yield from ((other, recipe) for other in shown.get((wrong, right), ()))
            shown[right, wrong].append(recipe)


def _sites(check: Check, conditions: Sequence[Condition]) -> tuple[Hashable, ...]:
    return check.each, check.pattern, frozenset(conditions)


def _exclude_each_other(first: Check, second: Check) -> bool:
    return any(
        _rules_out(first.each, ours, theirs) or _rules_out(first.each, theirs, ours)
        for ours, theirs in product(first.require, second.require)
        if ours.field == theirs.field
    )


def _rules_out(kind: str, first: Condition, second: Condition) -> bool:
    ours, theirs = set(first.values), set(second.values)
    match first.operator, second.operator:
        case "is", "is":
            return ours != theirs
        case "min", "max":
            return bool(first.values[0] > second.values[0])
        case "all", "not":
            return "*" in theirs or not ours.isdisjoint(theirs)
        case "any", "not":
            return "*" in theirs or ours <= theirs
        case "all", "all" if first.field == "values":
            return any(_set_differently(*pair) for pair in product(ours, theirs))
        case "any", "any" if FIELDS[kind][first.field] is not LIST and first.field != "companion":
            return not any(_may_be_one(first.field, *pair) for pair in product(ours, theirs))
    return False


def _set_differently(first: str, second: str) -> bool:
    """As `shell=True` and `shell=False` do."""
    is_plain = "=" in first and "=" in second and "*" not in first + second
    return is_plain and first != second and first.partition("=")[0] == second.partition("=")[0]


def _may_be_one(field: str, first: str, second: str) -> bool:
    """A name matches both as written and as resolved, so `warn` may be `warnings.warn`."""
    if "*" in first + second or "/" in first + second:
        return True
    if field in CHOICES:
        return first == second
    return first.endswith(second) or second.endswith(first)
