"""What the index is told of a thing, whatever the thing is."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b


@dataclass(frozen=True)
class Document:
    # A search can be held to some collections. An id is unique within its collection.
    collection: str
    id: str
    # The fields that are searched, in falling weight.
    title: str = ""
    summary: str = ""
    body: str = ""
    # Searched as the summary is, but not prose, and so not shown to a model.
    names: str = ""
    is_active: bool = True
    at: datetime | None = None
    # For a turn of a conversation, which is understood with the turns around it.
    conversation: str = ""
    position: int = 0


def key_of(*parts: object) -> int:
    """A digest that fits SQLite's integers and numpy's."""
    digest = blake2b(ascii(parts).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 1
