"""What has happened in a project, as one JSON Lines file for each type of signal."""

import atexit
import logging
import os
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import StillroomError
from stillroom.core.locks import holding, write_lock
from stillroom.core.redaction import redact_all
from stillroom.core.signals import SignalBus
from stillroom.memory.json_lines import append_lines, read_lines

SignalType = Literal["call", "feedback", "finish", "found", "miss", "violation"]

BATCH_SIZE = 50
BATCH_SECONDS = 2.0
# A full file replaces the one before it, so a type takes at most about twice this.
MAX_FILE_BYTES = 1_000_000

_PURGE_MARK = "purged"

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Signal:
    type: SignalType
    at: str
    fields: Mapping[str, Any]


class SignalLog:
    """Listeners on the bus get a signal at once. The disk gets it with its batch."""

    def __init__(self, folder: Path, bus: SignalBus, clock: Clock) -> None:
        self.folder = folder
        self._bus = bus
        self._clock = clock
        self._lock = threading.RLock()
        self._waiting: list[Signal] = []
        self._timer: threading.Timer | None = None
        self._mark_at_start = b""

    def send(self, signal_type: SignalType, **fields: Any) -> None:
        signal = Signal(signal_type, timestamp(self._clock), redact_all(fields))
        with self._lock:
            if not self._waiting:
                self._mark_at_start = self._purge_mark()
            self._waiting.append(signal)
            if len(self._waiting) >= BATCH_SIZE:
                self.flush()
            elif self._timer is None:
                self._timer = threading.Timer(BATCH_SECONDS, self.flush)
                self._timer.daemon = True
                self._timer.start()
                atexit.register(self.flush)
        self._bus.emit(signal)

    def flush(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
                atexit.unregister(self.flush)
            batch, self._waiting, self._timer = self._waiting, [], None
            if batch and self._purge_mark() != self._mark_at_start:
                batch = list(map(_without_words, batch))
            try:
                for signal_type in {signal.type for signal in batch}:
                    self._append([signal for signal in batch if signal.type == signal_type])
            except (OSError, StillroomError) as error:
                _log.error("%d signals could not be written: %s", len(batch), error)

    def read(self, signal_type: SignalType) -> list[Signal]:
        """The oldest first."""
        self.flush()
        lines = (line for file in self._files(signal_type) for line in read_lines(file))
        return [Signal(signal_type, line.pop("at"), line) for line in lines]

    def _append(self, signals: list[Signal]) -> None:
        older, latest = self._files(signals[0].type)
        if _is_full(latest):
            # Otherwise a second process would put the fresh file in the place of the full one.
            with holding(write_lock(self.folder)):
                if _is_full(latest):
                    latest.replace(older)
        append_lines(latest, [{"at": signal.at, **signal.fields} for signal in signals])

    def _purge_mark(self) -> bytes:
        try:
            return (self.folder / _PURGE_MARK).read_bytes()
        except OSError:
            return b""

    def _files(self, signal_type: SignalType) -> tuple[Path, Path]:
        return self.folder / f"{signal_type}.1.jsonl", self.folder / f"{signal_type}.jsonl"


def void_waiting_signals(folder: Path) -> None:
    """For a purge: the signals that any process still holds are written without what was asked."""
    folder.mkdir(exist_ok=True)
    (folder / _PURGE_MARK).write_text(os.urandom(8).hex(), "utf-8")


def _is_full(file: Path) -> bool:
    try:
        return file.stat().st_size > MAX_FILE_BYTES
    except FileNotFoundError:
        return False


def _without_words(signal: Signal) -> Signal:
    fields = {name: "" if name == "asked" else value for name, value in signal.fields.items()}
    return replace(signal, fields=fields)
