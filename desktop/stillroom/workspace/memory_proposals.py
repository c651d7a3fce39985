"""The cards that memory makes: to promote one, to replace one, and to merge a crowd."""

import re
from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.change import Change
from stillroom.core.proposals import Proposal, Step, card_id
from stillroom.core.text import counted, one_line
from stillroom.memory.memory import Memory, moment
from stillroom.memory.statements import gist_of
from stillroom.memory.storing import adding, superseding
from stillroom.memory.trails import Trail
from stillroom.recipes.recipe import Recipe, Source
from stillroom.workspace.new_recipes import NewRecipes

ORIGIN = "memory"
PROMOTE = "memory.promote"
REPLACE = "memory.replace"
MERGE = "memory.merge"

_LONGEST_TITLE = 100
_MOST_STEPS = 20
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)\.(?: (?=[A-Z])|$)|。")


def promotion_key(memory: Memory) -> str:
    """Memories that say the same share one card, and one rejection."""
    return f"{PROMOTE}:{gist_of(memory.text)}"


def promotion(memory: Memory, trail: Trail, new_recipes: NewRecipes) -> Proposal:
    title = title_of(memory.text)
    says_more = one_line(memory.text).rstrip(".。") != title
    # The trail is personal, and the file is committed, so the file holds none of it.
    recipe = Recipe(
        title=title,
        kind="fact" if memory.kind == "fact" else "rule",
        do=memory.text if says_more else "",
        sources=tuple(Source(path) for path in memory.paths),
    )
    steps = [Step(seen.at, seen.source, seen.conversation) for seen in trail.independent]
    return Proposal(
        key=promotion_key(memory),
        kind=PROMOTE,
        origin=ORIGIN,
        title=title,
        reason=f"Said in {counted(len(steps), 'separate conversation')}, "
        f"with confidence {trail.confidence:.2f}.",
        change=new_recipes.change(promotion_key(memory), recipe),
        evidence=(),
        score=trail.confidence,
        trail=tuple(steps[-_MOST_STEPS:]),
        rests_on=_gists([memory]),
    )


def replacement(memory: Memory, rivals: Sequence[Memory]) -> Proposal:
    key = " ".join([REPLACE, gist_of(memory.text), *sorted(rival.id for rival in rivals)])
    # To accept the card is to review the note.
    memory = replace(memory, id=f"m-{card_id(key)}", reviewed_at=memory.at)
    edits = (adding(memory), *(superseding(rival.id, memory.id) for rival in rivals))
    return Proposal(
        key=key,
        kind=REPLACE,
        origin="agent",
        title=title_of(memory.text),
        reason="This contradicts a memory of yours, which stands unless you accept.",
        change=Change(f"Replace memory {rivals[0].id}", edits),
        evidence=(),
        score=0.9,
        trail=(Step(memory.at, memory.source, memory.conversation),),
        rests_on=_gists(rivals),
    )


def merger(crowd: Sequence[Memory], earlier_mergers: int) -> Proposal:
    """The key follows the first of the crowd, so a rejection holds as the crowd grows."""
    keeper = max(crowd, key=_claim_to_stay)
    others = [memory for memory in crowd if memory is not keeper]
    return Proposal(
        key=f"{MERGE} {earliest(crowd).id} {earlier_mergers}",
        kind=MERGE,
        origin=ORIGIN,
        title=title_of(keeper.text),
        reason=f"{len(crowd)} memories look alike. This one stays, and supersedes the others.",
        change=Change(
            f"Merge {len(crowd)} memories into {keeper.id}",
            tuple(superseding(memory.id, keeper.id) for memory in others),
        ),
        evidence=(),
        score=0.3,
        rests_on=_gists([keeper, *others]),
    )


def earliest(memories: Sequence[Memory]) -> Memory:
    return min(memories, key=lambda memory: (moment(memory.at), memory.id))


def title_of(text: str) -> str:
    sentence = _SENTENCE_END.split(one_line(text))[0] or one_line(text)
    if len(sentence) <= _LONGEST_TITLE:
        return sentence
    return sentence[:_LONGEST_TITLE].rsplit(" ", 1)[0] + "…"


def _claim_to_stay(memory: Memory) -> tuple[bool, bool, bool, int]:
    return memory.is_pinned, not memory.is_unreviewed, memory.kind != "fact", len(memory.text)


def _gists(memories: Sequence[Memory]) -> tuple[tuple[str, str], ...]:
    return tuple((memory.id, gist_of(memory.text)) for memory in memories)
