"""What a persona is distilled from."""

from dataclasses import dataclass
from enum import StrEnum


class Provenance(StrEnum):
    # An agent's own notes.
    SELF = "self"
    # The person's words, and their decisions on cards.
    CURATED = "curated"
    # A third party's text.
    EXTERNAL = "external"


@dataclass(frozen=True)
class Source:
    """One note, memory or decision, with its secrets taken out."""

    # Relative to the notes workspace, or an address such as `memory:m-2594030b37`.
    path: str
    # The whole text, so that its lines count as the file's do.
    text: str
    provenance: Provenance
    # The file or conversation. Statements from the same one are a single support.
    origin: str
    # It is known to state a preference, however it is worded.
    is_preference: bool = False
    # It is known to be the person correcting an agent.
    is_correction: bool = False
    # The person turned down what it says, so each statement in it is a denial and no support.
    is_denial: bool = False
