"""The turns of phrase by which one language marks a preference in a note."""

import re
from dataclasses import dataclass

from stillroom.memory.transcripts.wording import Wording


@dataclass(frozen=True)
class Cues:
    # What is known of the same language in a chat.
    chat: Wording

    # Where a second statement begins inside a sentence, unless that opens with a condition.
    joint: re.Pattern[str]
    condition: re.Pattern[str]
    # Narrative that runs up to a statement, as in "a reminder that Sam prefers".
    burying: re.Pattern[str]

    # Openings that are dropped: a correction, a label that promises a preference, and the rest.
    correcting: re.Pattern[str]
    announcing: re.Pattern[str]
    framing: re.Pattern[str]
    # Such as "Commits:" or "Reviewer:".
    label: re.Pattern[str]
    # An opening that denies what follows it.
    disputing: re.Pattern[str]
    # An opening that puts what follows it to the test.
    doubting: re.Pattern[str]

    # Either rules a sentence out: it is about one occasion, or it names no subject.
    passing: re.Pattern[str]
    pointing: re.Pattern[str]

    # Openings that state a preference, each with what takes its place in an instruction.
    attitudes: tuple[tuple[re.Pattern[str], str], ...]
    # An instruction as it stands.
    rule: re.Pattern[str]

    # Headings over a list of what is liked, and of what is not.
    likes: re.Pattern[str]
    dislikes: re.Pattern[str]
    # Even in such a list, this is no preference.
    fact: re.Pattern[str]
    # What makes an instruction of an item in the second, unless it is `denied` already.
    avoid: str
    denied: re.Pattern[str]
