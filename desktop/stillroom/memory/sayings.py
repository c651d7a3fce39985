"""Who stands behind a memory: each time that it was said, in which words, and on what occasion."""

import re
from dataclasses import dataclass, replace

from stillroom.memory.conflicts import contradicts, is_repeat
from stillroom.memory.holdings import Held, Rewording
from stillroom.memory.memory import Author, Memory, Sighting, moment

# The source of what was imported: a file and a line.
_PLACE = re.compile(r"(?P<file>.+)(:|, line )\d+")
_PAST_CHAT = re.compile(r".+ session \S+, line \d+")


@dataclass(frozen=True)
class Saying:
    text: str
    author: Author
    # The conversation or file, or else when it was said.
    occasion: str
    at: str
    # The person said it to set an agent right.
    is_correction: bool = False


def sayings_of(held: Held) -> list[Saying]:
    """An echo of what we told an agent is none. The memory's own saying comes first."""
    memory = held.memory
    sayings = _as_recorded(held)
    # A note of a stronger kind, or a merger, takes over from a twin that still says the same.
    for twin in held.predecessors:
        if twin.memory.is_active and is_repeat(memory.text, twin.memory.text):
            sayings += _as_recorded(twin)

    if rewrite := _change_of_meaning(held):
        since = [each for each in sayings if moment(each.at) > moment(rewrite.at)]
        is_correction = memory.author == "agent"
        return [Saying(memory.text, "person", _day(rewrite.at), rewrite.at, is_correction), *since]

    is_vouched_for = not memory.is_unreviewed and not memory.is_summary
    if is_vouched_for and all(each.author == "agent" for each in sayings):
        at = memory.reviewed_at or memory.at
        sayings.append(Saying(memory.text, "person", _day(at), at))
    if sayings and memory.author == "person" and _overrules_an_agent(held):
        sayings[0] = replace(sayings[0], is_correction=True)
    return sayings


def _as_recorded(held: Held) -> list[Saying]:
    memory = held.memory
    first = Sighting(memory.at, memory.author, memory.source, memory.conversation)
    later = sorted(held.sightings, key=lambda seen: (seen.at, seen.source))
    return [_saying(memory, seen) for seen in (later if memory.is_echo else [first, *later])]


def _saying(memory: Memory, seen: Sighting) -> Saying:
    is_to_an_agent = seen.author == "person" and bool(_PAST_CHAT.fullmatch(seen.source))
    is_correction = is_to_an_agent and memory.kind == "preference"
    return Saying(seen.wording or memory.text, seen.author, _occasion(seen), seen.at, is_correction)


def _occasion(seen: Sighting) -> str:
    if seen.conversation:
        return seen.conversation
    if place := _PLACE.fullmatch(seen.source):
        return place["file"]
    # Each time that the person takes the trouble to type it counts.
    return f"{seen.source}, {seen.at}" if seen.author == "person" else _day(seen.at)


def _change_of_meaning(held: Held) -> Rewording | None:
    """The edit after which the memory says something else. What was said before it is void."""
    text = held.memory.text
    rewordings = sorted(held.rewordings)
    if not rewordings or is_repeat(text, rewordings[0].before):
        return None
    return next((each for each in reversed(rewordings) if not is_repeat(text, each.before)), None)


def _overrules_an_agent(held: Held) -> bool:
    notes = (each.memory for each in held.predecessors if each.memory.author == "agent")
    return any(contradicts(held.memory.text, note.text) for note in notes)


def _day(at: str) -> str:
    return f"on {moment(at).astimezone().date()}"
