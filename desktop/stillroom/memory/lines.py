"""Memories as JSON Lines: what `memory export` writes and `memory import` reads."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar, get_args

from stillroom.core.errors import FormatError
from stillroom.core.formats.slips import refuse_slips
from stillroom.core.redaction import redact
from stillroom.memory.intake import cleaned, label
from stillroom.memory.memory import KINDS, Author, Memory, Sighting, State
from stillroom.memory.times import read_time
from stillroom.memory.usage import VERDICTS, Feedback, Recall, UseLog

# Raise the number when an older Stillroom would misread an export.
FORMAT = 1
FORMAT_FIELD = "stillroom_format"
ORIGIN_FIELD = "exported_from"

ValueT = TypeVar("ValueT")

_SHAPE = 'Each line is an object such as {"id": "a1", "text": "Use pnpm"}. Nothing was imported.'
_NAMES = {str: "text", bool: "true or false", int: "a whole number", list: "a list"}
_UNFIT_FOR_AN_ID = re.compile(r"[\x00-\x1f]")
_LARGEST_NUMBER = 2**53


@dataclass(frozen=True)
class Line:
    """A memory with all that belongs to it. `memory.at` is empty if the line gave no date."""

    memory: Memory
    sightings: tuple[Sighting, ...] = ()
    superseded_by: tuple[str, ...] = ()
    use: UseLog = field(default_factory=UseLog)
    # Whether the line said which files it cites, as an exported one does.
    has_paths: bool = True


def dump_line(line: Line, origin: str) -> str:
    """Each line has the format, so that exports can be cut up and joined."""
    fields = {name: value for name, value in vars(line.memory).items() if name != "repeats"}
    belongings = {
        "sightings": [vars(sighting) for sighting in line.sightings],
        "superseded_by": line.superseded_by,
        "use": line.use != UseLog() and asdict(line.use),
    }
    fields |= {name: value for name, value in belongings.items() if value}
    return json.dumps(fields | {FORMAT_FIELD: FORMAT, ORIGIN_FIELD: origin}, ensure_ascii=False)


def require_known_format(fields: Mapping[str, Any]) -> None:
    given = fields.get(FORMAT_FIELD, FORMAT)
    if type(given) is not int or given > FORMAT:
        raise FormatError(
            f"This export is in format {given}, and this Stillroom reads formats up to {FORMAT}.",
            "Upgrade Stillroom. Nothing was changed.",
        )


def read_lines(content: bytes, file_name: str) -> Iterator[Line]:
    """Raises `FormatError` at the first line that is wrong. A line's text may be empty."""
    first_seen: dict[str, int] = {}
    places: Counter[str] = Counter()
    for number, written in enumerate(_text_of(content).split("\n"), start=1):
        if not written.strip():
            continue
        try:
            fields = _object(_json(written))
            require_known_format(fields)
            line = _line(fields, f"{file_name}:{number}", places)
            earlier = first_seen.setdefault(line.memory.id, number)
            if earlier != number:
                raise ValueError(f"The id {line.memory.id!r} is on line {earlier} too")
        except ValueError as error:
            raise FormatError(f"{redact(str(error))}.", _SHAPE, line=number) from error
        yield line


def _text_of(content: bytes) -> str:
    # PowerShell's `>` writes UTF-16, which JSON allows.
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        number = content.count(b"\n", 0, error.start) + 1
        raise FormatError(
            "The file is not UTF-8 text.", "Save it as UTF-8.", line=number
        ) from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _json(written: str) -> Any:
    try:
        # Files that were joined end to end have a BOM at each seam.
        return json.loads(written.strip().removeprefix("\ufeff"), strict=False)
    except json.JSONDecodeError as error:
        if written.lstrip().startswith("["):
            raise ValueError("That is a JSON list, and not JSON Lines") from error
        try:
            refuse_slips(written, 1)
        except FormatError as slip:
            raise ValueError(slip.cause.removesuffix(".")) from error
        raise ValueError(f"That is not JSON ({error.msg}: column {error.colno})") from error
    except RecursionError as error:
        raise ValueError("That is nested too deeply") from error


def _line(fields: Mapping[str, Any], place: str, places: Counter[str]) -> Line:
    text = cleaned(_field(fields, "text", ""))
    if "text" not in fields:
        raise ValueError('The line has no "text"')
    conversation = _name(fields, "conversation")
    if conversation:
        places[conversation] += 1
    memory = Memory(
        id=_id(fields),
        text=text,
        kind=_loose_choice(fields, "kind", KINDS),
        author=_author(fields),
        source=_loose_words(fields, "source") or place,
        at=_time(fields, "at"),
        conversation=conversation,
        position=_field(fields, "position", max(places[conversation] - 1, 0)),
        paths=_texts(fields, "paths"),
        state=_loose_choice(fields, "state", get_args(State)),
        is_pinned=_field(fields, "is_pinned", False),
        is_global=_field(fields, "is_global", False),
        reviewed_at=_time(fields, "reviewed_at"),
        is_echo=_field(fields, "is_echo", False),
        is_summary=_field(fields, "is_summary", False),
    )
    successors = _texts(fields, "superseded_by")
    if memory.state == "superseded" and not successors:
        raise ValueError('A superseded memory needs "superseded_by"')
    sightings = tuple(map(_sighting, _objects(fields, "sightings")))
    use = _use(_object(fields["use"])) if fields.get("use") else UseLog()
    return Line(memory, sightings, successors, use, has_paths="paths" in fields)


def _sighting(fields: Mapping[str, Any]) -> Sighting:
    return Sighting(
        _time(fields, "at", is_needed=True),
        _choice(fields, "author", get_args(Author)),
        _words(fields, "source"),
        _name(fields, "conversation"),
        _words(fields, "wording"),
    )


def _use(fields: Mapping[str, Any]) -> UseLog:
    latest = (
        Recall(_time(each, "at", is_needed=True), _words(each, "by"))
        for each in _objects(fields, "latest")
    )
    feedback = (
        Feedback(_choice(each, "verdict", VERDICTS), _name(each, "conversation"), _time(each, "at"))
        for each in _objects(fields, "feedback")
    )
    return UseLog(_field(fields, "recalls", 0), tuple(latest), tuple(feedback))


def _id(fields: Mapping[str, Any]) -> str:
    given = fields.get("id")
    memory_id = _name(fields, "id")
    if not memory_id.strip():
        raise ValueError('The line has no "id"')
    if memory_id != str(given) or _UNFIT_FOR_AN_ID.search(memory_id):
        raise ValueError("The id holds a control character, or looks like a secret")
    return memory_id


def _name(fields: Mapping[str, Any], key: str) -> str:
    """An id, which people also write as a number."""
    return str(fields[key]) if type(fields.get(key)) is int else _words(fields, key)


def _time(fields: Mapping[str, Any], key: str, *, is_needed: bool = False) -> str:
    """Keeps the offset that was given, since the date is searched for as its writer knew it."""
    given = fields.get(key)
    written = str(given) if type(given) in (int, float) else _field(fields, key, "").strip()
    if not written and not is_needed:
        return ""
    try:
        moment = read_time(written)
    except (ValueError, OverflowError) as error:
        raise ValueError(
            f'"{key}" is {written!r}, and must be in ISO 8601, as 2023-05-08T13:56:00Z is'
        ) from error
    return moment.isoformat(timespec="milliseconds")


def _choice(fields: Mapping[str, Any], key: str, choices: tuple[ValueT, ...]) -> ValueT:
    """The first choice is the usual one."""
    given = _field(fields, key, "").strip().casefold() or choices[0]
    if given not in choices:
        raise ValueError(f'"{key}" is {given!r}, and must be {" or ".join(map(str, choices))}')
    return choices[choices.index(given)]


def _loose_choice(fields: Mapping[str, Any], key: str, choices: tuple[ValueT, ...]) -> ValueT:
    """Other tools have fields of the same name, with values of their own."""
    given = _loose_words(fields, key).strip().casefold()
    return next((choice for choice in choices if choice == given), choices[0])


def _author(fields: Mapping[str, Any]) -> Author:
    given = _loose_words(fields, "author").strip().casefold()
    return "agent" if given in ("agent", "assistant") else "person"


def _loose_words(fields: Mapping[str, Any], key: str) -> str:
    return _words(fields, key) if isinstance(fields.get(key), str) else ""


def _words(fields: Mapping[str, Any], key: str) -> str:
    given = _field(fields, key, "")
    return given and redact(given)


def _texts(fields: Mapping[str, Any], key: str) -> tuple[str, ...]:
    given = fields.get(key)
    items: list[Any] = [given] if given and isinstance(given, str) else _field(fields, key, [])
    return tuple(label(_name({key: item}, key)) for item in items)


def _objects(fields: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    items: list[Any] = _field(fields, key, [])
    return [_object(item) for item in items]


def _object(value: Any) -> Mapping[str, Any]:
    if not isinstance(value, dict):
        raise ValueError("That is not a JSON object")
    # A key may be in capitals, unless it is also there without.
    return {key.strip().lower(): item for key, item in value.items()} | value


def _field(fields: Mapping[str, Any], key: str, usual: ValueT) -> ValueT:
    given = fields.get(key)
    if given is None:
        return usual
    is_out_of_range = isinstance(given, int) and not 0 <= given < _LARGEST_NUMBER
    if type(given) is not type(usual) or is_out_of_range:
        raise ValueError(f'"{key}" must be {_NAMES[type(usual)]}')
    value: ValueT = given
    return value
