"""What each agent did through Stillroom, as one JSON Lines file for each conversation."""

import os
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from stillroom.core.clock import Clock, timestamp
from stillroom.core.errors import NotFoundError
from stillroom.core.redaction import redacted_start
from stillroom.core.text import BYTES_PER_TOKEN
from stillroom.memory.json_lines import append_lines, as_lines, read_lines, replace_lines

MAX_TOKENS = 12_000
# An IDE keeps one connection through many chats, and an agent may never call `finish`.
PAUSE = timedelta(hours=2)

FINISH = "finish"
# Stands for the turns that condensing left out.
GAP = "gap"

_SUFFIX = ".jsonl"
_MAX_ASKED = 500
_OPENING_TURNS = 3
_DECIDING_TOOLS = ("remember", "propose")
# Of the limit, what the decisions and what the latest turns may keep. The rest is room to go on.
_KEPT_SHARE = 0.3
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)+")


@dataclass(frozen=True)
class Turn:
    """Knowledge is named by its id, so a memory that is forgotten cannot come back from here."""

    tool: str
    client: str
    asked: str = ""
    # What the agent was given, and the memories or cards that it made.
    told: Sequence[str] = ()
    made: Sequence[str] = ()
    # The conversation that this one carries on.
    resumes: str = ""
    # Tells a call that is repeated from one that only starts alike.
    digest: str = ""
    at: str = ""


@dataclass(frozen=True)
class Conversation:
    id: str
    turns: tuple[Turn, ...]

    @property
    def is_finished(self) -> bool:
        return bool(self.turns) and self.turns[-1].tool == FINISH

    @property
    def told(self) -> set[str]:
        return {entry_id for turn in self.turns for entry_id in turn.told}

    @property
    def origin(self) -> str:
        """A conversation that is resumed is still one conversation."""
        return next((turn.resumes for turn in self.turns if turn.resumes), self.id)


class Conversations:
    """A connection has one conversation after another: `<connection>-1`, `<connection>-2`."""

    def __init__(self, folder: Path, clock: Clock) -> None:
        self.folder = folder
        self._clock = clock
        self._lock = threading.RLock()

    def get(self, conversation_id: str) -> Conversation:
        if not _ID.fullmatch(conversation_id) or not self._file(conversation_id).exists():
            raise NotFoundError(f"There is no conversation {conversation_id}.")
        known = {field.name for field in fields(Turn)}
        lines = read_lines(self._file(conversation_id))
        turns = (Turn(**{key: line[key] for key in known & line.keys()}) for line in lines)
        return Conversation(conversation_id, tuple(turns))

    def latest_of(self, connection: str) -> Conversation | None:
        number = self._count(connection)
        return self.get(f"{connection}-{number}") if number else None

    def current(self, connection: str) -> Conversation:
        """The one that the connection's next turn belongs to, which may have no turn yet."""
        latest = self.latest_of(connection)
        if latest and not latest.is_finished and self._is_within(latest, PAUSE):
            return latest
        return Conversation(f"{connection}-{self._count(connection) + 1}", ())

    def recent(self, period: timedelta) -> Iterator[Conversation]:
        """The latest first."""
        for conversation in map(self.get, filter(_ID.fullmatch, self._latest_first())):
            if not self._is_within(conversation, period):
                return
            yield conversation

    def add(self, connection: str, turn: Turn) -> Conversation:
        turn = replace(
            turn, asked=redacted_start(turn.asked, _MAX_ASKED), at=timestamp(self._clock)
        )
        with self._lock:
            before = self.current(connection)
            file, turns = self._file(before.id), (*before.turns, turn)
            append_lines(file, [_as_line(turn)])
            if file.stat().st_size > MAX_TOKENS * BYTES_PER_TOKEN:
                turns = condensed(turns)
                replace_lines(file, map(_as_line, turns))
        return Conversation(before.id, turns)

    def _latest_first(self) -> list[str]:
        """Each session of an agent leaves a file for good, and `glob` is slow with thousands."""
        if not self.folder.is_dir():
            return []
        with os.scandir(self.folder) as entries:
            files = [(f.stat().st_mtime_ns, f.name) for f in entries if f.name.endswith(_SUFFIX)]
        return [name.removesuffix(_SUFFIX) for _, name in sorted(files, reverse=True)]

    def _is_within(self, conversation: Conversation, period: timedelta) -> bool:
        last = [datetime.fromisoformat(turn.at) for turn in conversation.turns[-1:]]
        return all(self._clock() - moment <= period for moment in last)

    def _count(self, connection: str) -> int:
        return next(n for n in count() if not self._file(f"{connection}-{n + 1}").exists())

    def _file(self, conversation_id: str) -> Path:
        return self.folder / f"{conversation_id}{_SUFFIX}"


def condensed(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """The start, the decisions and the latest turns. What the agent was told is all kept."""
    opening, rest = turns[:_OPENING_TURNS], turns[_OPENING_TURNS:]
    latest = _last_that_fit(rest)
    middle = rest[: len(rest) - len(latest)]
    decisions = _last_that_fit([turn for turn in middle if turn.tool in _DECIDING_TOOLS])
    whole = Conversation("", tuple(middle))
    gap = Turn(GAP, turns[0].client, told=sorted(whole.told), resumes=whole.origin, at=turns[0].at)
    return (*opening, gap, *decisions, *latest)


def _last_that_fit(turns: Sequence[Turn]) -> list[Turn]:
    room = _KEPT_SHARE * MAX_TOKENS * BYTES_PER_TOKEN
    kept: list[Turn] = []
    for turn in reversed(turns):
        room -= len(as_lines([_as_line(turn)]))
        if room < 0 and kept:
            break
        kept.append(turn)
    return kept[::-1]


def _as_line(turn: Turn) -> dict[str, object]:
    return {key: value for key, value in asdict(turn).items() if value or key == "client"}
