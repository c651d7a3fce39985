"""The reasons for which evolution files a card."""

from enum import StrEnum


class Trigger(StrEnum):
    # The code has moved on from what the Recipe's checks expect.
    DRIFT = "drift"
    # A cited file or symbol is gone, moved or renamed.
    STALE_SOURCES = "stale_sources"
    UNUSED = "unused"
    FALSE_ALARMS = "false_alarms"
    SUPERSEDED = "superseded"
    CONTRADICTED = "contradicted"
    REDUNDANT = "redundant"
    # Searches keep finding nothing. It concerns no accepted Recipe.
    GAP = "gap"
