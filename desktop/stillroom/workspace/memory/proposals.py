"""The cards that memory makes: to promote one, replace one, merge a crowd or retire a Recipe."""

import re
from collections.abc import Sequence
from dataclasses import replace

from stillroom.core.change import Change, FileEdit, RecordEdit
from stillroom.core.formats.rewriting import rewrite
from stillroom.core.proposals import Proposal, Step, card_id
from stillroom.core.text import counted, decode, encode, one_line
from stillroom.memory.conflicts import is_repeat
from stillroom.memory.digests import plain_digest
from stillroom.memory.memory import Memory, moment
from stillroom.memory.storing import adding, superseding
from stillroom.memory.trails import Trail
from stillroom.recipes.recipe import Recipe, Source
from stillroom.workspace.cards.new_recipes import NewRecipes

ORIGIN = "memory"
PROMOTE = "memory.promote"
REPLACE = "memory.replace"
MERGE = "memory.merge"
RETIRE = "recipe.retire"

_LONGEST_TITLE = 100
_MOST_STEPS = 20
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)\.(?: (?=[A-Z])|$)|。")


def promotion_key(text: str) -> str:
    return f"{PROMOTE}:{plain_digest(text)}"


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
        key=promotion_key(memory.text),
        kind=PROMOTE,
        origin=ORIGIN,
        title=title,
        reason=f"Said in {counted(len(steps), 'separate conversation')}, "
        f"with confidence {trail.confidence:.2f}.",
        change=new_recipes.change(promotion_key(memory.text), recipe),
        evidence=(),
        score=trail.confidence,
        trail=tuple(steps[-_MOST_STEPS:]),
        rests_on=_grounds([memory]),
    )


def replacement(memory: Memory, rivals: Sequence[Memory], earlier: Sequence[Memory]) -> Proposal:
    """`earlier` are those that the rivals superseded, and that it contradicts too."""
    key = " ".join([REPLACE, plain_digest(memory.text), *sorted(rival.id for rival in rivals)])
    # To accept the card is to review the note.
    memory = replace(memory, id=replacement_id(card_id(key)), reviewed_at=memory.at)
    edits = (adding(memory), *(superseding(old.id, memory.id) for old in (*rivals, *earlier)))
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
        rests_on=_grounds(rivals),
    )


def replacement_id(card: str) -> str:
    """Of the memory that accepting the card adds."""
    return f"m-{card}"


def replaces_alike(first: Proposal, second: Proposal) -> bool:
    """Whether two cards put the same statement, however worded, over the same memories."""
    rivals = [{memory_id for memory_id, _ in card.rests_on} for card in (first, second)]
    if first.kind != second.kind or rivals[0] != rivals[1]:
        return False
    return is_repeat(_text_added_by(first), _text_added_by(second))


def retirement(recipe: Recipe, content: bytes, memory: Memory) -> Proposal:
    """`content` is the Recipe's file."""
    retired = encode(rewrite(decode(content), {"state": "deprecated"}), like=content)
    title = f'Retire "{recipe.title}"'
    return Proposal(
        key=f"{RETIRE} {recipe.id} {plain_digest(memory.text)}",
        kind=RETIRE,
        origin=ORIGIN,
        title=title,
        reason=f'The memory "{title_of(memory.text)}" contradicts this Recipe, and agents are '
        "told both. Accept to retire the Recipe, or edit it.",
        change=Change(title, (FileEdit(recipe.path, content, retired),)),
        evidence=(),
        score=0.9,
        trail=(Step(memory.at, memory.source, memory.conversation),),
        rests_on=_grounds([memory]),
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
        rests_on=_grounds([keeper, *others]),
    )


def earliest(memories: Sequence[Memory]) -> Memory:
    return min(memories, key=lambda memory: (moment(memory.at), memory.id))


def title_of(text: str) -> str:
    sentence = _SENTENCE_END.split(one_line(text))[0] or one_line(text)
    if len(sentence) <= _LONGEST_TITLE:
        return sentence
    return sentence[:_LONGEST_TITLE].rsplit(" ", 1)[0] + "…"


def _text_added_by(card: Proposal) -> str:
    edit = card.change.edits[0]
    assert isinstance(edit, RecordEdit)
    return str((edit.after or {})["text"])


def _claim_to_stay(memory: Memory) -> tuple[bool, bool, bool, int]:
    return memory.is_pinned, not memory.is_unreviewed, memory.kind != "fact", len(memory.text)


def _grounds(memories: Sequence[Memory]) -> tuple[tuple[str, str], ...]:
    return tuple((memory.id, plain_digest(memory.text)) for memory in memories)
