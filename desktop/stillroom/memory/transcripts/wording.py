"""The turns of phrase by which one language marks a lasting instruction."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    # Openings that are dropped: those that say nothing, reject the agent's work, or mean "always".
    filler: re.Pattern[str]
    objection: re.Pattern[str]
    preamble: re.Pattern[str]
    # Where a new statement can begin inside a sentence.
    joint: re.Pattern[str]
    # Where the reason or the condition begins, in which "it" may point back into the sentence.
    aside: re.Pattern[str]

    # Any of these rules a sentence out.
    question: re.Pattern[str]
    passing: re.Pattern[str]
    pointing: re.Pattern[str]

    # The person speaks of the future in so many words, which a pasted document seldom does.
    explicit: re.Pattern[str]
    # Enough alone.
    decision: re.Pattern[str]
    fact: re.Pattern[str]
    rule: re.Pattern[str]
    # Enough after an objection.
    correction: re.Pattern[str]
    # Enough after a preamble.
    statement: re.Pattern[str]


def phrases(pattern: str) -> re.Pattern[str]:
    """Spaces count, but not those at the ends of a line."""
    return re.compile("".join(line.strip() for line in pattern.splitlines()), re.IGNORECASE)
