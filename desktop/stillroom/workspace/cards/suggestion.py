"""What an agent or a widget suggests, and the limits within which it is taken."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from stillroom.core.errors import RefusedError
from stillroom.core.redaction import redact_all
from stillroom.core.text import one_line
from stillroom.evolution.routing import require_enough
from stillroom.workspace.cards.citations import HOW_TO_CITE

MAX_CHARACTERS = 20_000
MAX_TITLE_CHARACTERS = 200
MAX_SOURCES = 20

_MAX_AUTHOR_CHARACTERS = 80


@dataclass(frozen=True)
class Suggestion:
    """With a `target`, only the fields that are given change; `title` then titles the card."""

    title: str
    sources: tuple[str, ...]
    reason: str = ""
    kind: str = "rule"
    when: str = ""
    do: str = ""
    dont: str = ""
    body: str = ""
    applies_to: tuple[str, ...] = ()
    checks: tuple[Mapping[str, Any], ...] = ()
    target: str = ""
    retire: bool = False
    # From 0 to 1, as the author claims it. With none, the card goes straight to the inbox.
    confidence: float | None = None
    # Whose cards it counts among, for the rate limit. With none, the door's actor.
    author: str = ""


def cleaned(suggestion: Suggestion) -> Suggestion:
    """The suggestion within its limits, and without secrets."""
    fields = asdict(suggestion)
    if len(json.dumps(fields, ensure_ascii=False)) > MAX_CHARACTERS:
        raise RefusedError(f"A proposal may hold {MAX_CHARACTERS} characters.", "Shorten it.")
    fields["title"] = one_line(suggestion.title)
    if not 0 < len(fields["title"]) <= MAX_TITLE_CHARACTERS:
        raise RefusedError(f"A proposal needs a title of up to {MAX_TITLE_CHARACTERS} characters.")
    if not 0 < len(suggestion.sources) <= MAX_SOURCES:
        raise RefusedError(
            f"A proposal must cite code that exists, in 1 to {MAX_SOURCES} `sources`.", HOW_TO_CITE
        )
    if suggestion.retire and not suggestion.target:
        raise RefusedError("A retirement needs the Recipe's id as its `target`.")
    require_enough(suggestion.confidence)
    for name, value in redact_all(fields).items():
        fields[name] = tuple(value) if isinstance(value, list) else value
        if isinstance(value, str):
            fields[name] = value.strip()
    fields["author"] = one_line(fields["author"])[:_MAX_AUTHOR_CHARACTERS]
    return Suggestion(**fields)
