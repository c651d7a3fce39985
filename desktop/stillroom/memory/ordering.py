"""The ids of the memories that pass a filter, in order of time, without reading any of them."""

from collections.abc import Collection

from stillroom.core.records import GLOBAL_MEMORIES, MEMORIES, SUPERSESSIONS, Records
from stillroom.memory.storing import subject_in

# Sorts as a time and a position do, in UTC, and ends with the id after the first space.
_PLACE = "strftime('%Y%m%d%H%M%f', value ->> 'at') || printf('%012d ', value ->> 'position') || key"
_OF_STATE = {
    "": "true",
    "forgotten": "value ->> 'is_forgotten'",
    "active": "value ->> 'is_forgotten' IS NULL",
    "superseded": "value ->> 'is_forgotten' IS NULL",
}
_OF_MARK = {
    "pinned": "value ->> 'is_pinned'",
    "unreviewed": "value ->> 'author' = 'agent' "
    "AND coalesce(value ->> 'reviewed_at', value ->> 'is_pinned') IS NULL",
}


def newest_ids(
    records: Records, state: str = "", kind: str = "", author: str = "", marks: Collection[str] = ()
) -> list[str]:
    """An empty field lets everything through, and so does a mark that no record holds."""
    conditions = [
        _OF_STATE[state],
        "(?2 = '' OR coalesce(value ->> 'kind', 'fact') = ?2)",
        "(?3 = '' OR value ->> 'author' = ?3)",
        *(_OF_MARK[mark] for mark in marks if mark in _OF_MARK),
    ]

    def places_in(collection: str) -> list[str]:
        return records.texts(collection, _PLACE, " AND ".join(conditions), kind, author)

    places = [] if "global" in marks else places_in(MEMORIES)
    if "unreviewed" not in marks:
        shared = {_id_at(place): place for place in places_in(GLOBAL_MEMORIES)}
        shadowed = records.among(MEMORIES, shared)
        places += (place for memory_id, place in shared.items() if memory_id not in shadowed)
    ids = [_id_at(place) for place in sorted(places, reverse=True)]
    if state in ("active", "superseded"):
        superseded = set(map(subject_in, records.keys(SUPERSESSIONS)))
        ids = [each for each in ids if (each in superseded) == (state == "superseded")]
    return ids


def _id_at(place: str) -> str:
    return place.partition(" ")[2]
