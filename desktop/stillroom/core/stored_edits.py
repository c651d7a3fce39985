"""Edits as JSON, for the journal, proposals and the intent record."""

import json
from collections.abc import Iterable
from typing import Any

from stillroom.core.change import Edit, FileEdit, MaskedEdit, PartEdit, RecordEdit

_SIDES = ("before", "after")


def dump_edits(edits: Iterable[Edit]) -> str:
    return json.dumps([_to_json(edit) for edit in edits])


def load_edits(stored: str) -> tuple[Edit, ...]:
    return tuple(_from_json(fields) for fields in json.loads(stored))


def dump_edit(edit: Edit) -> str:
    return json.dumps(_to_json(edit))


def load_edit(stored: str) -> Edit:
    return _from_json(json.loads(stored))


def _to_json(edit: Edit) -> dict[str, Any]:
    fields = dict(vars(edit))
    if isinstance(edit, FileEdit):
        for side in _SIDES:
            if fields[side] is not None:
                # Undo must restore any bytes, also those that are not UTF-8.
                fields[side] = fields[side].decode("utf-8", "surrogateescape")
        return {"type": "masked" if isinstance(edit, MaskedEdit) else "file", **fields}
    return {"type": "part" if isinstance(edit, PartEdit) else "record", **fields}


def _from_json(fields: dict[str, Any]) -> Edit:
    kind = fields.pop("type")
    match kind:
        case "part":
            return PartEdit(**fields)
        case "record":
            return RecordEdit(**fields)
    for side in _SIDES:
        if fields[side] is not None:
            fields[side] = fields[side].encode("utf-8", "surrogateescape")
    return (MaskedEdit if kind == "masked" else FileEdit)(**fields)
