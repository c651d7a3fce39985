"""Recipes, skills and memories as the text that an agent is given, within a budget of tokens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stillroom.core.text import BYTES_PER_TOKEN, one_line
from stillroom.memory.memory import Memory
from stillroom.recipes.recipe import Recipe
from stillroom.workspace.knowledge.shelf import Entry
from stillroom.workspace.persona.told import ToldPersona

UNREVIEWED = "unreviewed: noted by an agent"

_MAX_FIELD_CHARACTERS = 400
# Of the budget, what the persona may take from the rest.
_PERSONA_SHARE = 0.45
_LEFT_OUT = "{} more did not fit. Call `search` to find them."
_NOTHING = "No accepted Recipe or memory applies to this task."


@dataclass(frozen=True)
class Section:
    """`share` is the part of the budget that it may take while other sections wait."""

    heading: str
    entries: Sequence[Entry | Memory]
    share: float


@dataclass(frozen=True)
class Briefing:
    text: str
    entries: tuple[Entry | Memory, ...]
    left_out: int
    has_persona: bool = False


def briefing(sections: Sequence[Section], budget: int) -> Briefing:
    """Each section fills its own share first. What is then left goes to them in order."""
    total = sum(len(section.entries) for section in sections)
    if not total:
        return Briefing(_NOTHING, (), 0)
    whole = room = budget * BYTES_PER_TOKEN - len(_LEFT_OUT) - len(str(total))
    taken: list[dict[int, str]] = [{} for _ in sections]
    for keeps_to_shares in (True, False):
        for section, lines in zip(sections, taken, strict=True):
            floor = max(0, room - section.share * whole) if keeps_to_shares else 0
            for place, entry in enumerate(section.entries):
                if place in lines or room - floor < len(entry.id):
                    continue
                line = _brief(entry)
                size = len(f"{'' if lines else section.heading}\n{line}\n".encode())
                if room - size >= floor:
                    lines[place], room = line, room - size

    text, chosen = [], []
    for section, lines in zip(sections, taken, strict=True):
        text += [section.heading] if lines else []
        text += [lines[place] for place in sorted(lines)]
        chosen += [section.entries[place] for place in sorted(lines)]
    if left_out := total - len(chosen):
        text.append(_LEFT_OUT.format(left_out))
    return Briefing("\n".join(text), tuple(chosen), left_out)


def briefing_after(persona: ToldPersona, sections: Sequence[Section], budget: int) -> Briefing:
    """The persona opens it: in prose, or in its notation when room is short."""
    for opening in filter(None, (persona.prose, persona.notation)):
        tokens = len(opening.encode()) // BYTES_PER_TOKEN + 1
        rest = briefing(sections, budget - tokens)
        if tokens <= (_PERSONA_SHARE * budget if rest.left_out else budget):
            text = f"{opening}\n{rest.text}" if rest.entries or rest.left_out else opening
            return replace(rest, text=text, has_persona=True)
    return briefing(sections, budget)


def memory_note(memory: Memory) -> str:
    """Its kind and date, and whether the person stands behind it."""
    return ", ".join(filter(None, [memory.kind, memory.at[:10], UNREVIEWED * memory.is_unreviewed]))


def _brief(entry: Entry | Memory) -> str:
    if isinstance(entry, Memory):
        # The mark comes first, where no text can push it out or pass itself off as reviewed.
        return f"- ({memory_note(entry)}) {_clipped(entry.text)} [{entry.id}]"
    if not isinstance(entry, Recipe):
        return f"- Skill {entry.name} [{entry.id}]: {_clipped(entry.description)}"
    fields = {
        "In": ", ".join(entry.applies_to),
        "When": entry.when,
        "Do": entry.do,
        "Don't": entry.dont,
        "Text": "" if entry.do or entry.dont else entry.body,
    }
    details = [f"  {label}: {_clipped(text)}" for label, text in fields.items() if text]
    return "\n".join([f"- {_clipped(entry.title)} [{entry.id}]", *details])


def _clipped(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _MAX_FIELD_CHARACTERS else text[:_MAX_FIELD_CHARACTERS] + "…"
