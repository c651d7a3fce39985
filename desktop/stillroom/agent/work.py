"""What passes between steps, and the record from which an interrupted run goes on."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from stillroom.core.durable import replace_durably


@dataclass(frozen=True)
class Brief:
    """`key` names the work, and stays the same when the wording of `text` changes."""

    key: str
    text: str
    # Earlier questions, each with its answer.
    history: tuple[tuple[str, str], ...] = ()
    # What a model with tools is told to do first, and the code that one without is handed instead.
    first_step: str = ""
    excerpts: str = ""


@dataclass(frozen=True)
class Result:
    """What came of one step."""

    handover: tuple[Brief, ...] = ()
    cards: tuple[str, ...] = ()
    not_found: tuple[str, ...] = ()
    # What the person asked the forge for, in the model's words.
    widget_orders: tuple[str, ...] = ()
    # Why it handed in nothing: the model declined, or ran out of repairs.
    declined: str = ""
    failure: str = ""


_STORED = TypeAdapter(dict[str, Result])


class Checkpoints:
    """The steps that are paid for. It is a cache: one that cannot be read counts as empty."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            self._results = _STORED.validate_json(file.read_bytes())
        except (OSError, ValidationError):
            self._results = {}

    @property
    def steps(self) -> int:
        return len(self._results)

    def get(self, step: str) -> Result | None:
        return self._results.get(step)

    def keep(self, step: str, result: Result) -> None:
        self._results[step] = result
        self._file.parent.mkdir(parents=True, exist_ok=True)
        replace_durably(self._file, _STORED.dump_json(self._results))

    def clear(self) -> None:
        self._results = {}
        self._file.unlink(missing_ok=True)
