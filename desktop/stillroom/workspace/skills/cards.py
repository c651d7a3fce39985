"""The card on which a skill's corrections gather, as notes or as merged by a model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from stillroom.core.change import Change, FileEdit
from stillroom.core.known_files import digest_of
from stillroom.core.proposals import Evidence, Proposal, Step
from stillroom.core.text import counted, encode
from stillroom.skills.skill import Skill

KIND = "skill.update"

_NOTES = "learned:notes:"
_MERGED = "learned:merged:"
_MERGED_THEN_NOTED = f"{_MERGED}noted:"
_AUTHOR = "skill learning"
_SCORE = 0.8


@dataclass(frozen=True)
class Correction:
    """`place.code` holds its words."""

    place: Evidence
    said: Step

    @property
    def text(self) -> str:
        return self.place.code


def card_for(
    skill: Skill,
    corrections: Sequence[Correction],
    before: bytes,
    text: str,
    filed_at: str,
    model: str = "",
) -> Proposal:
    """Its id follows from its text, so that the person accepts only what they have read."""
    from stillroom.skills.notes import HEADING

    after = encode(text, like=before)
    how = f"Added as notes under the heading {HEADING}; a model can merge them into the text."
    reasons = (
        f"The skill was used, and then corrected {counted(len(corrections), 'time')}.",
        f"Merged into its text by {model}." if model else how,
        "It is a global skill, so this holds for all your projects." if skill.is_global else "",
    )
    return Proposal(
        key=f"{_MERGED if model else _NOTES}{skill.path}:{digest_of(after)}",
        kind=KIND,
        origin="agent",
        title=f"Correct the skill {skill.name}",
        reason=" ".join(filter(None, reasons)),
        change=Change(f'Change "{skill.name}"', (FileEdit(skill.path, before, after),)),
        evidence=tuple(each.place for each in corrections),
        trail=tuple(each.said for each in corrections),
        score=_SCORE,
        author=_AUTHOR,
        filed_at=filed_at,
    )


def after_a_merge(card: Proposal) -> Proposal:
    """A card of notes that were added to a model's text must still say who wrote that."""
    return replace(
        card,
        key=_MERGED_THEN_NOTED + card.key.removeprefix(_NOTES),
        reason=f"A model merged the earlier corrections into the text. {card.reason}",
    )


def has_notes(card: Proposal) -> bool:
    return card.key.startswith((_NOTES, _MERGED_THEN_NOTED))


def is_learned(card: Proposal) -> bool:
    return card.key.startswith((_NOTES, _MERGED))


def is_merged(card: Proposal) -> bool:
    return card.key.startswith(_MERGED)


def corrections_on(card: Proposal) -> list[Correction]:
    return [Correction(*pair) for pair in zip(card.evidence, card.trail, strict=True)]


def edit_of(card: Proposal) -> FileEdit:
    [edit] = card.change.edits
    assert isinstance(edit, FileEdit)
    return edit
