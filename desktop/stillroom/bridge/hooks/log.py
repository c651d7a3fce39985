"""Where a hook's failures go, since it must not trouble the agent with them."""

import logging
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import format_exception

from stillroom.core.clock import system_clock, timestamp
from stillroom.core.errors import StillroomError
from stillroom.core.layout import stillroom_home

MAX_BYTES = 200_000

_MAX_ENTRY_CHARACTERS = 8000


def log_file() -> Path:
    return stillroom_home() / "hooks.log"


def log_failure(client: str, error: Exception) -> None:
    is_expected = isinstance(error, StillroomError)
    cause = str(error) if is_expected else "".join(format_exception(error)).rstrip()
    entry = f"{timestamp(system_clock)} hook {client}: {cause}"[:_MAX_ENTRY_CHARACTERS]
    # With a home that cannot be written, there is nowhere left to say so.
    with suppress(OSError):
        log_file().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        handler = RotatingFileHandler(
            log_file(), maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", errors="replace"
        )
        with closing(handler):
            handler.handle(logging.makeLogRecord({"msg": entry}))
