"""The zone as JSON Lines: its format and renderings, then one preference to a line.

Text and provenance are in one file, so that no undo can restore one without the other.
"""

import json
from typing import Any

from stillroom.core.layout import PREFERENCES_FILE, home_file
from stillroom.soul.accepted import FORMAT, damaged, read_head, unreadable
from stillroom.soul.beliefs import Principle
from stillroom.soul.preferences import Kind, Preference, Share, Zone


def zone_content() -> bytes | None:
    file = home_file(PREFERENCES_FILE)
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise unreadable(error) from error


def load_zone(content: bytes | None) -> Zone:
    if content is None:
        return Zone()
    first, *lines = content.splitlines() or [b""]
    head, preferences, number = read_head(first), [], 1
    try:
        dismissed, budget = frozenset(head["dismissed"]), int(head["budget"])
        for line in lines:
            number += 1
            if line.strip():
                preferences.append(_preference(json.loads(line)))
    except (ValueError, TypeError, KeyError) as error:
        raise damaged(number) from error
    return Zone(tuple(preferences), dismissed, budget, head["notation"], head["prose"])


def dump_zone(zone: Zone) -> bytes | None:
    if zone == Zone():
        return None
    head = {
        "format": FORMAT,
        "notation": zone.notation,
        "prose": zone.prose,
        "budget": zone.budget,
        "dismissed": sorted(zone.dismissed),
    }
    entries = (head, *map(_fields, zone.preferences))
    lines = (json.dumps(entry, ensure_ascii=False) for entry in entries)
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _fields(preference: Preference) -> dict[str, Any]:
    return vars(preference) | {
        "share": preference.share and vars(preference.share),
        "principles": [principle.to_json() for principle in preference.principles],
    }


def _preference(fields: dict[str, Any]) -> Preference:
    return Preference(
        str(fields["id"]),
        str(fields["text"]),
        Kind(fields["kind"]),
        str(fields["reason"]),
        Share(**fields["share"]) if fields["share"] else None,
        tuple(map(Principle.from_json, fields["principles"])),
    )
