"""A composed tool: rows from the read-only methods, through steps that are data and no code."""

import json
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal

from pydantic import Field, JsonValue

from stillroom.core.errors import RefusedError, StillroomError
from stillroom.forge.methods import READS, Arguments, Row, validated

MAX_ROWS = 50_000

Read = Callable[[str, Mapping[str, Any]], list[Row]]

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Step(Arguments):
    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        raise NotImplementedError


class From(Step):
    method: str = Field(alias="from")
    arguments: dict[str, JsonValue] = Field({}, alias="with")

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        return rows + read(self.method, self.arguments)


class Join(Step):
    method: str = Field(alias="join")
    arguments: dict[str, JsonValue] = Field({}, alias="with")
    on: str
    to: str = "id"

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        others = read(self.method, self.arguments)
        _require_fields(rows, self.on)
        _require_fields(others, self.to)
        matches = _grouped(others, self.to)
        blank = dict.fromkeys(field for other in others for field in other)
        joined: list[Row] = []
        for row in rows:
            joined += [other | row for other in matches.get(_key(row.get(self.on)), [blank])]
            _require_few(joined)
        return joined


class Filter(Step):
    field: str = Field(alias="filter")
    op: Literal["=", "!=", "<", "<=", ">", ">=", "contains"] = "="
    value: JsonValue

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        _require_fields(rows, self.field)
        return [row for row in rows if self._holds(row.get(self.field))]

    def _holds(self, found: Any) -> bool:
        if self.op in ("=", "!="):
            return bool(found == self.value) == (self.op == "=")
        if self.op == "contains":
            if isinstance(found, str):
                return str(self.value).casefold() in found.casefold()
            return isinstance(found, list) and self.value in found
        if found is None:
            return False
        left, right = _rank(found), _rank(self.value)
        if left[0] != right[0]:
            raise RefusedError(f"{self.field} holds {found!r}, which is unlike {self.value!r}.")
        return bool(_ORDERINGS[self.op](left, right))


class Group(Step):
    field: str = Field(alias="group")
    total: str = Field("", alias="sum")

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        _require_fields(rows, self.field, *filter(None, [self.total]))
        return [self._summary(group) for group in _grouped(rows, self.field).values()]

    def _summary(self, group: list[Row]) -> Row:
        summary = {self.field: group[0].get(self.field), "count": len(group)}
        if self.total:
            values = [row.get(self.total) or 0 for row in group]
            if not all(isinstance(value, int | float) for value in values):
                raise RefusedError(f"{self.total} holds more than numbers, and has no sum.")
            summary["sum"] = sum(values)
        return summary


class Sort(Step):
    field: str = Field(alias="sort")
    descending: bool = False

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        _require_fields(rows, self.field)
        known = [row for row in rows if row.get(self.field) is not None]
        known.sort(key=lambda row: _rank(row[self.field]), reverse=self.descending)
        return known + [row for row in rows if row.get(self.field) is None]


class Select(Step):
    select: list[str] = Field(min_length=1)

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        _require_fields(rows, *self.select)
        return [{field: row.get(field) for field in self.select} for row in rows]


class Limit(Step):
    limit: int = Field(ge=1)

    def apply(self, rows: list[Row], read: Read) -> list[Row]:
        return rows[: self.limit]


_STEPS: dict[str, type[Step]] = {
    kind.__name__.lower(): kind for kind in (From, Join, Filter, Group, Sort, Select, Limit)
}


def run_pipeline(steps: Sequence[Row], parameters: Mapping[str, Any], read: Read) -> list[Row]:
    rows: list[Row] = []
    for number, written in enumerate(steps, 1):
        try:
            rows = _parsed(_filled(written, parameters)).apply(rows, read)
            _require_few(rows)
        except StillroomError as error:
            raise RefusedError(f"Step {number}: {error.cause}", error.next_step) from error
    return rows


def methods_of(steps: Sequence[Row]) -> Iterator[str]:
    """They are written out, never a parameter, so that a card can say what a pipeline reads."""
    if "from" not in steps[0]:
        raise RefusedError("Step 1: a pipeline starts with `from`.")
    for number, step in enumerate(steps, 1):
        for method in (step[verb] for verb in ("from", "join") if verb in step):
            if not isinstance(method, str) or method not in READS:
                raise RefusedError(
                    f"Step {number}: {method!r} is no atomic tool.",
                    f"There are: {', '.join(READS)}.",
                )
            yield method


def _parsed(step: Row) -> Step:
    for verb, kind in _STEPS.items():
        if verb in step:
            return validated(kind, step, f"`{verb}`")
    raise RefusedError(f"A step needs one of these keys: {', '.join(_STEPS)}.")


def _filled(value: Any, parameters: Mapping[str, Any]) -> Any:
    """`"$name"` stands for a parameter, and `"$$"` starts a text with a plain dollar."""
    if isinstance(value, dict):
        return {key: _filled(each, parameters) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, parameters) for each in value]
    if not isinstance(value, str) or not value.startswith("$"):
        return value
    if value.startswith("$$"):
        return value[1:]
    if value[1:] not in parameters:
        raise RefusedError(f"{value} is no declared parameter.", "Write $$ for a plain dollar.")
    return parameters[value[1:]]


def _grouped(rows: list[Row], field: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[_key(row.get(field))].append(row)
    return groups


def _key(value: Any) -> str:
    return json.dumps(value, sort_keys=True)


def _rank(value: Any) -> tuple[int, Any]:
    """A list ranks as its length."""
    if isinstance(value, list):
        return 0, len(value)
    return (0, value) if isinstance(value, int | float) else (1, str(value))


def _require_fields(rows: list[Row], *fields: str) -> None:
    known = dict.fromkeys(field for row in rows for field in row)
    for field in fields:
        if rows and field not in known:
            raise RefusedError(f"The rows have no {field!r}.", f"They have: {', '.join(known)}.")


def _require_few(rows: list[Row]) -> None:
    if len(rows) > MAX_ROWS:
        raise RefusedError(f"There are over {MAX_ROWS:,} rows.", "Filter or group them earlier.")
