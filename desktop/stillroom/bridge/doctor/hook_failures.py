"""Reads back the failures that hooks have logged, in any project."""

import re
from dataclasses import dataclass

from stillroom.bridge.hooks.log import log_file
from stillroom.core.redaction import redact

_ENTRY_START = re.compile(r"^(\d{4}-\d\d-\d\dT\S+) hook (.*?): ", re.MULTILINE)


@dataclass(frozen=True)
class HookFailure:
    at: str
    cause: str


def failures_since(moment: str, client_id: str) -> list[HookFailure]:
    """The oldest first. Of a traceback, the cause is its last line."""
    try:
        _, *fields = _ENTRY_START.split(log_file().read_text("utf-8", "replace"))
    except FileNotFoundError:
        return []
    return [
        HookFailure(at, redact(text.strip().rpartition("\n")[2]))
        for at, client, text in zip(fields[::3], fields[1::3], fields[2::3], strict=True)
        if client == client_id and at >= moment
    ]
