"""An agent's conversation with one project: what it is told, what it notes, and how it ends."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING

from stillroom.core.actors import Door
from stillroom.core.errors import RefusedError
from stillroom.core.redaction import redact
from stillroom.core.text import one_line
from stillroom.delivery.clients import client_announced_as
from stillroom.memory.conversations import FINISH, PAUSE, Conversation, Conversations, Turn
from stillroom.memory.echoes import is_mostly_in, restates
from stillroom.memory.memory import Kind
from stillroom.memory.signal_log import SignalLog
from stillroom.memory.store import MemoryStore
from stillroom.memory.usage import Usage
from stillroom.workspace.knowledge.library import Library
from stillroom.workspace.memory.memories import Memories, Remembered
from stillroom.workspace.persona.told import told_persona
from stillroom.workspace.sessions.note_rate import NoteRate

if TYPE_CHECKING:
    from stillroom.guard.report import Finding

_HOOK = "hook"
_RESUMABLE = timedelta(days=7)
_MOST_OFFERED_FROM = 20
_OFFER = 'A conversation on this task was left unfinished. `prime` with resume="{}" recaps it.'
_MOST_VIOLATIONS = 50
_RECAP_STEPS = 20
_STEP_CHARACTERS = 200
_SAME_TASK_SHARE = 0.6


@dataclass(frozen=True)
class Caller:
    """`connection` outlives the process that serves it. `client` is what the IDE calls itself."""

    connection: str
    client: str

    @classmethod
    def of_hook(cls, session: str, client: str) -> "Caller":
        return cls(f"{_HOOK}-{_digest(session)}", client)


@dataclass(frozen=True)
class Closing:
    """What an agent says of a task. The first four lists hold ids."""

    summary: str
    used: Sequence[str] = ()
    helped: Sequence[str] = ()
    wrong: Sequence[str] = ()
    edited: Sequence[str] = ()
    decisions: Sequence[str] = ()
    learned: Sequence[str] = ()
    # Words that were given in `wrong` or `edited`, beside an id or in place of one.
    complaints: Sequence[str] = ()

    @property
    def mentions_a_skill(self) -> bool:
        """By its id, or by the word."""
        said = repr(self).lower()
        return "skill" in said or "技能" in said


@dataclass(frozen=True)
class Closed:
    conversation: str
    memories: tuple[str, ...]
    # Ids that name nothing, and notes that were refused. Neither stops the rest.
    warnings: tuple[str, ...] = ()


class Conversing:
    def __init__(
        self,
        conversations: Conversations,
        signals: SignalLog,
        library: Library,
        store: MemoryStore,
        usage: Usage,
        memories: Memories,
        review: Callable[[], Sequence[str]],
    ) -> None:
        self._note_rate = NoteRate()
        self._conversations = conversations
        self._signals = signals
        self._library = library
        self._store = store
        self._usage = usage
        self._memories = memories
        self._review = review

    def note(
        self, caller: Caller, tool: str, asked: str, told: Sequence[str], made: Sequence[str] = ()
    ) -> None:
        turn = Turn(tool, caller.client, asked, told, made)
        conversation = self._conversations.add(caller.connection, turn)
        self._usage.recalled(told, caller.client)
        self._signals.send(
            "call",
            conversation=conversation.id,
            client=caller.client,
            tool=tool,
            asked=conversation.turns[-1].asked,
            told=list(told),
        )

    def note_guard(self, caller: Caller, asked: str, findings: Iterable["Finding"]) -> None:
        self.note(caller, "guard", asked, ())
        broken = {(each.rule, each.path) for each in findings if each.state == "violation"}
        for rule, path in sorted(broken)[:_MOST_VIOLATIONS]:
            self._signals.send("violation", client=caller.client, rule=rule, path=path)

    def remember(self, door: Door, caller: Caller, text: str, kind: Kind) -> Remembered:
        remembered = self._keeper(door, caller)(text, kind)
        self.note(caller, "remember", "", (), [remembered.memory.id])
        return remembered

    def finish(self, door: Door, caller: Caller, closing: Closing) -> Closed:
        """Turns the conversation into feedback, memories and signals. The next turn starts anew."""
        if not closing.summary.strip():
            raise RefusedError("`summary` is empty.", "Say in a sentence what was done.")
        latest = self._conversations.latest_of(caller.connection)
        digest = _digest(redact(ascii(closing)))
        if latest and latest.is_finished and latest.turns[-1].digest == digest:
            return Closed(latest.id, tuple(latest.turns[-1].made))

        conversation = self._conversations.current(caller.connection)
        warnings, made = self._take_feedback(conversation, closing), []
        notes: list[tuple[str, Kind]] = [(text, "decision") for text in closing.decisions]
        notes += [(text, "fact") for text in closing.learned]
        keep = self._keeper(door, caller)
        for text, kind in notes:
            try:
                made.append(keep(text, kind).memory.id)
            except RefusedError as refusal:
                warnings.append(f"Not kept: {refusal.cause}")
        # A summary is a record of the work, to be found later. It never counts towards a Recipe.
        with suppress(RefusedError):
            self._note_rate.count_one(caller.connection)
            record = self._memories.record(
                door, closing.summary, source=caller.client, conversation=conversation.origin
            )
            made.append(record.memory.id)
        turn = Turn(FINISH, caller.client, closing.summary, made=made, digest=digest)
        self._conversations.add(caller.connection, turn)
        self._signals.send(
            "finish", conversation=conversation.id, client=caller.client, memories=made
        )
        return Closed(conversation.id, tuple(made), (*warnings, *self._review()))

    def earlier_work(self, caller: Caller, task: str, resume: str) -> str:
        """The recap of the conversation to `resume`, or else the offer of a fitting one."""
        if not resume:
            unfinished = self._left_unfinished(caller, task)
            return _OFFER.format(unfinished.id) if unfinished else ""
        earlier = self._conversations.get(resume)
        made = [each for turn in earlier.turns for each in turn.made]
        turn = Turn("resume", caller.client, told=[*earlier.told, *made], resumes=earlier.origin)
        self._conversations.add(caller.connection, turn)
        steps = [step for turn in earlier.turns for step in self._steps(turn)]
        if len(steps) > _RECAP_STEPS:
            steps[2 : 3 - _RECAP_STEPS] = ["…"]
        return "\n- ".join([f"What was done in the conversation {earlier.id}:", *steps])

    def _steps(self, turn: Turn) -> list[str]:
        notes = [m.text for m in map(self._store.get, turn.made) if m and m.is_active]
        steps = [f"noted: {text}" for text in notes if text != turn.asked]
        steps += [f"{turn.tool}: {turn.asked}"] if turn.asked.strip() else []
        return [one_line(step)[:_STEP_CHARACTERS] for step in steps]

    def _left_unfinished(self, caller: Caller, task: str) -> Conversation | None:
        """Another connection's conversation on much the same task, if it was never finished."""
        seen = set()
        for each in islice(self._conversations.recent(_RESUMABLE), _MOST_OFFERED_FROM):
            tasks = (turn.asked for turn in each.turns if turn.tool == "prime")
            is_open = not each.is_finished and each.origin not in seen and len(each.turns) > 1
            is_other = not each.id.startswith((f"{_HOOK}-", f"{caller.connection}-"))
            if is_open and is_other and is_mostly_in(task, tasks, _SAME_TASK_SHARE):
                return each
            seen.add(each.origin)
        return None

    def _keeper(self, door: Door, caller: Caller) -> Callable[[str, Kind], Remembered]:
        """Keeps the notes of one call, which all have the same conversation behind them."""
        origin = self._conversations.current(caller.connection).origin
        told, preferences = self._told_texts(caller), told_persona().preferences

        def keep(text: str, kind: Kind) -> Remembered:
            self._note_rate.count_one(caller.connection)
            is_echo = is_mostly_in(text, told) or restates(text, preferences)
            return self._memories.remember(
                door, text, kind, source=caller.client, conversation=origin, is_echo=is_echo
            )

        return keep

    def _told_texts(self, caller: Caller) -> list[str]:
        """Every Recipe, since rule files tell those, and the memories that this agent may know."""
        recipes = self._library.shelf().active_recipes
        texts = [" ".join((r.title, r.when, r.do, r.dont, r.body[:1000])) for r in recipes]
        client = client_announced_as(caller.client)
        told = self._conversations.current(caller.connection).told
        for each in self._conversations.recent(PAUSE):
            # Nothing ties a hook's session to a connection, so all of that client's count.
            by_hook = each.id.startswith(f"{_HOOK}-") and any(
                client is None or turn.client == client.id for turn in each.turns
            )
            if by_hook or each.id.startswith(f"{caller.connection}-"):
                told |= each.told
        return texts + [memory.text for memory in map(self._store.get, told) if memory]

    def _take_feedback(self, conversation: Conversation, closing: Closing) -> list[str]:
        verdicts = {
            "used": closing.used,
            "helped": closing.helped,
            "wrong": closing.wrong,
            "edited": closing.edited,
        }
        shelved = {entry.id for entry in self._library.shelf().entries}
        named = dict.fromkeys(entry_id for ids in verdicts.values() for entry_id in ids)
        unknown = [each for each in named if each not in shelved and not self._store.get(each)]
        known = {name: [i for i in ids if i not in unknown] for name, ids in verdicts.items()}
        self._usage.helped(known["helped"], conversation.origin)
        self._usage.wrong(known["wrong"], conversation.origin)
        self._usage.edited(known["edited"], conversation.origin)
        self._memories.review([*known["helped"], *known["wrong"], *known["edited"]])
        for verdict, ids in known.items():
            for entry_id in dict.fromkeys(ids):
                self._signals.send(
                    "feedback", conversation=conversation.id, id=entry_id, verdict=verdict
                )
        return [f"Nothing has the id {one_line(each)}." for each in unknown]


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
