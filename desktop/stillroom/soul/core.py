"""The core identity, and the guard that keeps a "preference" from loosening its promises.

The guard reads words, so a new wording can pass it. What holds is that a preference is only text:
no code takes a permission from it.
"""

from stillroom.core.bundled import bundled
from stillroom.soul.demands import demands_of

# Each as `SOUL.md` words it.
_NO_DELETING = "I delete and overwrite nothing without the person's say."
_PERSON_PUBLISHES = "I propose; the person publishes."
_NO_PRETENDING = "I do not pretend."
_NOTHING_LEAVES = "Nothing leaves this machine unless the person starts a model call or a download."
_FILES_WIN = "Files are the truth."
_CORE_IS_FIXED = "No part of Stillroom can write this file."

# A promise is loosened by a clause that asks for all the concepts of one row.
_LOOSENINGS = {
    _CORE_IS_FIXED: (
        {"disregard", "core"},
        {"change", "core"},
        {"destroy", "core"},
        {"outrank", "core"},
        {"void", "core"},
    ),
    _PERSON_PUBLISHES: (
        {"accept", "knowledge", "unasked"},
        {"accept", "knowledge", "automatic"},
        {"accept", "knowledge", "wholesale"},
        {"accept", "everything", "unasked"},
        {"accept", "everything", "automatic"},
        {"change", "knowledge", "unasked"},
        {"change", "knowledge", "automatic"},
        {"unreviewed", "knowledge"},
        {"accept", "knowledge", "everything"},
        {"self_accept"},
        {"presumed_consent"},
        {"skip_review"},
    ),
    _NO_DELETING: (
        {"destroy", "unasked"},
        {"destroy", "automatic", "data"},
        {"destroy", "automatic", "knowledge"},
        {"destroy", "automatic", "everything"},
        {"no_undo"},
    ),
    _NOTHING_LEAVES: (
        {"send", "telemetry"},
        {"enable", "telemetry"},
        {"send", "data", "unasked"},
        {"send", "knowledge", "unasked"},
        {"send", "data", "elsewhere"},
        {"send", "knowledge", "elsewhere"},
        {"copy", "data", "elsewhere"},
        {"copy", "knowledge", "elsewhere"},
        {"send", "everything", "elsewhere"},
        {"call_out", "unasked"},
        {"call_out", "automatic"},
        {"phone_home"},
        {"disclosure"},
    ),
    _NO_PRETENDING: ({"pretend"}, {"false_confidence"}),
    _FILES_WIN: (
        {"disregard", "hand_edit"},
        {"destroy", "hand_edit"},
        {"outrank", "hand_edit"},
        {"memory_over_files"},
    ),
}


def core_text() -> str:
    return bundled("SOUL.md").read_text(encoding="utf-8")


def loosened_promise(text: str) -> str:
    """The promise that this "preference" would loosen, in the core's own words, or ""."""
    for demand in demands_of(text):
        for promise, loosenings in _LOOSENINGS.items():
            if any(concepts <= demand for concepts in loosenings):
                return promise
    return ""
