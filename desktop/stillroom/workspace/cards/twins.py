"""A twin is a waiting card again, with a new check. Of a card and its twins, one is accepted."""

from collections.abc import Iterable, Mapping, Sequence

from stillroom.core.errors import RefusedError
from stillroom.core.proposals import Proposal

_TWIN = "twin:"


def twin_key(card: Proposal, digest: str) -> str:
    return f"{_TWIN}{_original_id(card)}:{digest}"


def passed_over(filed: Sequence[Proposal], decided: Mapping[str, str]) -> set[str]:
    """The ids of the cards in whose place another has been accepted."""
    accepted = {card for card, decision in decided.items() if decision == "accepted"}
    settled = accepted | {_original_id(card) for card in filed if card.id in accepted}
    return {card.id for card in filed if _original_id(card) in settled} - accepted


def require_no_twin(card: Proposal, chosen: Iterable[Proposal]) -> None:
    """Accepting both would write one Recipe twice."""
    for other in chosen:
        if other.id != card.id and _original_id(other) == _original_id(card):
            raise RefusedError(
                f'"{other.title}" is another version of it.', "Accept one of the two."
            )


def _original_id(card: Proposal) -> str:
    return card.key.split(":")[1] if card.key.startswith(_TWIN) else card.id
