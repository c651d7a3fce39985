"""A card is named by its id or, as a commit is in git, by the start of that."""

from collections.abc import Collection

from stillroom.core.errors import RefusedError

SHORTEST_PREFIX = 4
OPEN_CARDS_LISTED = "The Inbox lists the open cards, as does `stillroom proposals`."


def could_name(name: str, card_id: str) -> bool:
    return len(name) >= SHORTEST_PREFIX and card_id.startswith(name.lower())


def full_id(name: str, card_ids: Collection[str]) -> str:
    """A name that fits none of these is kept, and one that fits several is refused."""
    fitting = sorted(card_id for card_id in card_ids if could_name(name, card_id))
    if len(fitting) > 1:
        raise RefusedError(
            f"{name} is the start of several cards' ids.", f"Name one: {', '.join(fitting)}."
        )
    return fitting[0] if fitting else name
