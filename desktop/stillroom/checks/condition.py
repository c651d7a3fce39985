"""What a check asks of one field of a fact, and how that is written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from stillroom.checks.kinds import FIELDS, PATH_FIELDS, PLACEHOLDER, PLACEHOLDERS
from stillroom.core.errors import FormatError
from stillroom.core.globs import matcher
from stillroom.source.facts import CHOICES, FLAG, LIST, NUMBER, Shape
from stillroom.source.regexes import compile_regex

MAX_VALUES = 200
MAX_VALUE_LENGTH = 1000

_TEXT_OPERATORS = ("any", "all", "not", "matches")
_NUMBER_OPERATORS = ("min", "max")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True, order=True)
class Condition:
    """`operator` is `any`, `all`, `not` or `matches` for texts, `is` for flags, or `min`/`max`."""

    field: str
    operator: str
    values: tuple[Any, ...]

    def describe(self, shape: Shape) -> str:
        """A clause such as "keywords include `stacklevel`"."""
        field, first = self.field, self.values[0]
        if self.operator == "is":
            return f"`{field}` is {str(first).lower()}"
        if self.operator in _NUMBER_OPERATORS:
            return f"{field} are at {'least' if self.operator == 'min' else 'most'} {first}"
        if (self.operator, self.values) == ("matches", (".",)):
            return f"`{field}` is not empty"
        joiner = " and " if self.operator == "all" else " or "
        values = joiner.join(f"`{value}`" for value in self.values)
        if field == "inside" and self.operator != "matches":
            return f"it is {'not ' if self.operator == 'not' else ''}inside {values}"
        verbs = {"not": "is not", "matches": "matches"}
        if shape is LIST:
            verbs = {"not": "do not include", "matches": "include a match of"}
        verb = verbs.get(self.operator, "include" if shape is LIST else "is")
        return f"{field} {verb} {values}"


def parse_conditions(kind: str, clause: str, data: object) -> tuple[Condition, ...]:
    """Reads the mapping under `where`, `unless` or `require`."""
    if data is None:
        return ()
    if not isinstance(data, Mapping):
        raise FormatError(
            f"A check's `{clause}` must map fields to values.",
            f"Write it like `{clause}: {{{next(iter(FIELDS[kind]))}: value}}`.",
        )
    conditions = []
    for key, value in data.items():
        field = choose(key, FIELDS[kind], f"a field of `{kind}`")
        conditions += _parse_field(field, FIELDS[kind][field], value)
    return tuple(sorted(set(conditions)))


def conditions_to_data(kind: str, conditions: Iterable[Condition]) -> dict[str, Any]:
    """The shortest way to write conditions."""
    fields: dict[str, dict[str, Any]] = {}
    for condition in conditions:
        values = condition.values
        value = values[0] if len(values) == 1 else list(values)
        fields.setdefault(condition.field, {})[condition.operator] = value
    return {field: _shorten(FIELDS[kind][field], long) for field, long in fields.items()}


def choose(word: object, choices: Iterable[str], what: str) -> str:
    """The choice that `word` names, whatever its capitals, or an error that suggests one."""
    known = list(choices)
    name = str(word).strip().lower().replace("-", "_")
    if name in known:
        return name
    from difflib import get_close_matches

    close = get_close_matches(name[:100], known, n=1)
    raise FormatError(
        f"`{str(word)[:100]}` is not {what}.",
        f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(known)}.",
    )


def parse_texts(key: str, value: object) -> tuple[str, ...]:
    """One text or a list of texts, as a tuple."""
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > MAX_VALUES:
        raise FormatError(f"`{key}` has more than {MAX_VALUES} values.", "Use a wildcard.")
    if any(isinstance(item, bool) or not isinstance(item, str | int | float) for item in items):
        raise FormatError(
            f"`{key}` must be a text or a list of texts.", "Put the value in quotation marks."
        )
    return tuple(str(item) for item in items)


def _parse_field(field: str, shape: Shape, value: object) -> list[Condition]:
    if shape is FLAG:
        if str(value).lower() not in _FLAGS:
            raise FormatError(f"`{field}` must be true or false.")
        return [Condition(field, "is", (_FLAGS[str(value).lower()],))]
    if not isinstance(value, Mapping):
        plain = _NUMBER_OPERATORS if shape is NUMBER else [_plain_operator(shape)]
        value = dict.fromkeys(plain, value)
    if not value:
        raise FormatError(f"`{field}` has no value.", "Give it one, or remove it.")
    parse = _parse_bound if shape is NUMBER else _parse_patterns
    return [parse(field, shape, operator, operand) for operator, operand in value.items()]


def _parse_bound(field: str, shape: Shape, key: object, value: object) -> Condition:
    operator = choose(key, _NUMBER_OPERATORS, f"a way to compare `{field}`")
    if not str(value).isdecimal() or len(str(value)) > 9:
        raise FormatError(f"`{field}` must be {shape.value}.", "Write `2`, or `{min: 1, max: 3}`.")
    return Condition(field, operator, (int(str(value)),))


def _parse_patterns(field: str, shape: Shape, key: object, value: object) -> Condition:
    operator = choose(key, _TEXT_OPERATORS, f"a way to compare `{field}`")
    values = set(parse_texts(field, value))
    if not values or "" in values:
        raise FormatError(
            f"`{field}` has an empty value.", 'To ask that it is empty, write `{not: "*"}`.'
        )
    if max(map(len, values)) > MAX_VALUE_LENGTH:
        raise FormatError(f"A value of `{field}` is over {MAX_VALUE_LENGTH} characters long.")
    if field == "companion":
        _verify_companions(operator, values)
    elif operator == "matches":
        for pattern in values:
            compile_regex(pattern)
    elif field in PATH_FIELDS:
        matcher(tuple(values))
    elif field in CHOICES:
        values = {choose(item, [*CHOICES[field], "*"], f"a value of `{field}`") for item in values}
    if len(values) == 1 and operator in ("any", "all"):
        operator = _plain_operator(shape)
    return Condition(field, operator, tuple(sorted(values)))


def _verify_companions(operator: str, patterns: Iterable[str]) -> None:
    if operator == "matches":
        raise FormatError("`companion` takes path patterns.", 'Write "tests/**/test_{stem}.py".')
    for pattern in patterns:
        for name in PLACEHOLDER.findall(pattern):
            if name not in PLACEHOLDERS:
                raise FormatError(
                    f"`{{{name}}}` is not a placeholder.", "Use {stem}, {name} or {folder}."
                )
        matcher((PLACEHOLDER.sub("a", pattern),))


def _plain_operator(shape: Shape) -> str:
    """A bare list reads as alternatives for a single value, and as all needed for a list."""
    return "all" if shape is LIST else "any"


def _shorten(shape: Shape, operators: dict[str, Any]) -> Any:
    if shape is NUMBER:
        return operators["min"] if operators.get("min") == operators.get("max") else operators
    plain = "is" if shape is FLAG else _plain_operator(shape)
    return operators[plain] if list(operators) == [plain] else operators
